import { Module } from '@nestjs/common';
import { ownedResource } from '../access/scopes';
import { AnswersService } from './answers.service';
import { BrandFindings } from './brand-findings';
import { BrandsController } from './brands.controller';
import { BrandsService } from './brands.service';
import { CurrentBrand } from './current-brand';

const shared = [AnswersService, BrandFindings, BrandsService, CurrentBrand];

@Module({
  controllers: [BrandsController],
  providers: [...shared, ownedResource('brandId', 'select id as key, org_id from brands where id = any($1)')],
  exports: shared,
})
export class BrandsModule {}
