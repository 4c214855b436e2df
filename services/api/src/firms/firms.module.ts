import { Module } from '@nestjs/common';
import { ownedResource } from '../access/scopes';
import { FirmsController } from './firms.controller';
import { FirmsService } from './firms.service';

@Module({
  controllers: [FirmsController],
  providers: [FirmsService, ownedResource('orgId', 'select id as key, id as org_id from orgs where id = any($1)')],
  exports: [FirmsService],
})
export class FirmsModule {}
