import { Module } from '@nestjs/common';
import { ExportController } from './export.controller';
import { FirmExport } from './firm-export';

@Module({ controllers: [ExportController], providers: [FirmExport] })
export class ExportModule {}
