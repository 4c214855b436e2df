import { Module } from '@nestjs/common';
import { KitsModule } from '../kits/kits.module';
import { ExportController } from './export.controller';
import { FirmExport } from './firm-export';

@Module({ imports: [KitsModule], controllers: [ExportController], providers: [FirmExport] })
export class ExportModule {}
