import { Module } from '@nestjs/common';
import { BoardsModule } from '../boards/boards.module';
import { BrandsModule } from '../brands/brands.module';
import { DetailsController } from './details.controller';
import { DetailsService } from './details.service';
import { Offers } from './offers';
import { Revisions } from './revisions';

@Module({
  imports: [BrandsModule, BoardsModule],
  controllers: [DetailsController],
  providers: [DetailsService, Offers, Revisions],
})
export class DetailsModule {}
