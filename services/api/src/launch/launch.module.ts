import { CanvaModule } from '@brandwright/canva';
import { Module } from '@nestjs/common';
import { BrandsModule } from '../brands/brands.module';
import { ComplianceModule } from '../compliance/compliance.module';
import { KitsModule } from '../kits/kits.module';
import { CanvaLinking } from './canva-linking';
import { CanvaUploads } from './canva-uploads';
import { CanvaController } from './canva.controller';
import { LaunchController } from './launch.controller';
import { OutgoingKits } from './outgoing-kits';
import { PartnersService } from './partners.service';
import { SharesService } from './shares.service';
import { VendorService } from './vendor.service';

@Module({
  imports: [KitsModule, ComplianceModule, BrandsModule, CanvaModule],
  controllers: [CanvaController, LaunchController],
  providers: [CanvaLinking, CanvaUploads, OutgoingKits, PartnersService, SharesService, VendorService],
})
export class LaunchModule {}
