import { sweptDaily } from '@brandwright/runtime';
import { Module } from '@nestjs/common';
import { ownedResource } from '../access/scopes';
import { FileInspector } from './file-inspector';
import { LogosService } from './logos.service';
import { UploadSweep } from './upload-sweep';
import { UploadsController } from './uploads.controller';
import { UploadsService } from './uploads.service';

@Module({
  controllers: [UploadsController],
  providers: [
    FileInspector,
    UploadsService,
    LogosService,
    ownedResource(
      'uploadId',
      'select uploads.id as key, org_id from uploads join brands on brands.id = brand_id where uploads.id = any($1)',
    ),
    UploadSweep,
    sweptDaily(UploadSweep),
  ],
  exports: [FileInspector, UploadsService],
})
export class UploadsModule {}
