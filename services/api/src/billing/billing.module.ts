import { BillingRecordsModule } from '@brandwright/billing';
import { Module } from '@nestjs/common';
import { FirmsModule } from '../firms/firms.module';
import { BillingController } from './billing.controller';
import { Customers } from './customers';
import { PaymentsService } from './payments.service';
import { PlansService } from './plans.service';
import { RequestsController } from './requests.controller';
import { RequestsService } from './requests.service';
import { WebhookController } from './webhook.controller';

@Module({
  imports: [BillingRecordsModule, FirmsModule],
  controllers: [BillingController, RequestsController, WebhookController],
  providers: [Customers, PaymentsService, PlansService, RequestsService],
})
export class BillingModule {}
