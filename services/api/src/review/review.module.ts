import { Module } from '@nestjs/common';
import { BrandsModule } from '../brands/brands.module';
import { ReviewHistory } from './review-history';
import { ReviewQueue } from './review-queue';
import { ReviewController } from './review.controller';
import { ReviewService } from './review.service';

@Module({
  imports: [BrandsModule],
  controllers: [ReviewController],
  providers: [ReviewHistory, ReviewQueue, ReviewService],
})
export class ReviewModule {}
