import { Module } from '@nestjs/common';
import { BoardsModule } from '../boards/boards.module';
import { BrandsModule } from '../brands/brands.module';
import { KitsModule } from '../kits/kits.module';
import { ApprovalRecords } from './approval-records';
import { ApprovalRequests } from './approval-requests';
import { ApprovalsController } from './approvals.controller';
import { Deciders } from './deciders';
import { Decisions } from './decisions';
import { Ledgers } from './ledgers';
import { LinkedBrands } from './linked-brands';
import { OfficerController } from './officer.controller';
import { OfficerService } from './officer.service';
import { RecordExport } from './record-export';
import { Returns } from './returns';
import { TextCheckController } from './text-check.controller';

const shared = [Ledgers, LinkedBrands];

@Module({
  imports: [KitsModule, BrandsModule, BoardsModule],
  controllers: [ApprovalsController, OfficerController, TextCheckController],
  providers: [...shared, ApprovalRecords, ApprovalRequests, Deciders, Decisions, OfficerService, RecordExport, Returns],
  exports: shared,
})
export class ComplianceModule {}
