import { Module } from '@nestjs/common';
import { ownedResource } from '../access/scopes';
import { KitDownloads } from './kit-downloads';
import { KitsController } from './kits.controller';
import { KitsService } from './kits.service';
import { OwnFilesService } from './own-files.service';

@Module({
  controllers: [KitsController],
  providers: [
    KitDownloads,
    KitsService,
    OwnFilesService,
    ownedResource(
      'kitId',
      'select kits.id as key, org_id from kits join brands on brands.id = brand_id where kits.id = any($1)',
    ),
  ],
  exports: [KitDownloads],
})
export class KitsModule {}
