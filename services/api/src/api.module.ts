import { BrandRecordsModule } from '@brandwright/brands';
import { Module } from '@nestjs/common';
import { AccountModule } from './account/account.module';
import { AccountsModule } from './accounts/accounts.module';
import { AnswersModule } from './answers/answers.module';
import { ApprovalsModule } from './approvals/approvals.module';
import { AssetsModule } from './assets/assets.module';
import { AuditModule } from './audit/audit.module';
import { AuthModule } from './auth/auth.module';
import { BillingModule } from './billing/billing.module';
import { BoardsModule } from './boards/boards.module';
import { BrandsModule } from './brands/brands.module';
import { ComplianceModule } from './compliance/compliance.module';
import { DesignModule } from './design/design.module';
import { DictationModule } from './dictation/dictation.module';
import { FactsModule } from './facts/facts.module';
import { HomeOfficeModule } from './home-office/home-office.module';
import { HttpModule } from './http/http.module';
import { LaunchModule } from './launch/launch.module';
import { MailModule } from './mail/mail.module';
import { OrgsModule } from './orgs/orgs.module';
import { RatingModule } from './rating/rating.module';
import { RemotesModule } from './remotes/remotes.module';
import { SpellingModule } from './spelling/spelling.module';
import { StudioModule } from './studio/studio.module';
import { SystemModule } from './system/system.module';
import { UploadsModule } from './uploads/uploads.module';
import { UsersModule } from './users/users.module';
import { WritingModule } from './writing/writing.module';

@Module({
  imports: [
    BrandRecordsModule,
    HttpModule,
    AccountsModule,
    SystemModule,
    AuthModule,
    UsersModule,
    OrgsModule,
    BrandsModule,
    AnswersModule,
    BoardsModule,
    UploadsModule,
    AssetsModule,
    DesignModule,
    RatingModule,
    SpellingModule,
    FactsModule,
    ComplianceModule,
    DictationModule,
    WritingModule,
    StudioModule,
    ApprovalsModule,
    LaunchModule,
    HomeOfficeModule,
    AuditModule,
    BillingModule,
    AccountModule,
    MailModule,
    RemotesModule,
  ],
})
export class ApiModule {}
