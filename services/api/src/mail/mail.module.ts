import { Module } from '@nestjs/common';
import { MailController } from './mail.controller';
import { OutboxService } from './outbox.service';

@Module({ controllers: [MailController], providers: [OutboxService] })
export class MailModule {}
