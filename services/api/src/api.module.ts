import { BrandRecordsModule } from '@brandwright/brands';
import { Module } from '@nestjs/common';
import { AccessModule } from './access/access.module';
import { AuditModule } from './audit/audit.module';
import { BillingModule } from './billing/billing.module';
import { BoardsModule } from './boards/boards.module';
import { BrandsModule } from './brands/brands.module';
import { ComplianceModule } from './compliance/compliance.module';
import { DetailsModule } from './details/details.module';
import { ExportModule } from './export/export.module';
import { FirmsModule } from './firms/firms.module';
import { HomeOfficeModule } from './home-office/home-office.module';
import { HttpModule } from './http/http.module';
import { IdentityModule } from './identity/identity.module';
import { KitsModule } from './kits/kits.module';
import { LaunchModule } from './launch/launch.module';
import { MailModule } from './mail/mail.module';
import { QuestionnaireModule } from './questionnaire/questionnaire.module';
import { RemotesModule } from './remotes/remotes.module';
import { ReviewModule } from './review/review.module';
import { SystemModule } from './system/system.module';
import { UploadsModule } from './uploads/uploads.module';

/** One module for each folder, lowest layer first. */
@Module({
  imports: [
    BrandRecordsModule,
    HttpModule,
    AccessModule,
    SystemModule,
    AuditModule,
    MailModule,
    IdentityModule,
    RemotesModule,
    FirmsModule,
    BillingModule,
    UploadsModule,
    QuestionnaireModule,
    BrandsModule,
    BoardsModule,
    KitsModule,
    ReviewModule,
    DetailsModule,
    ComplianceModule,
    LaunchModule,
    HomeOfficeModule,
    ExportModule,
  ],
})
export class ApiModule {}
