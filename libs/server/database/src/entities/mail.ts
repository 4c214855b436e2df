import type { Delivery } from '@brandwright/contracts';
import { Column, Entity } from 'typeorm';
import { Row } from './row';

@Entity('mail_messages')
export class MailMessageRow extends Row {
  @Column('text') recipient!: string;
  @Column('text') template!: string;
  @Column('text') subject!: string;
  @Column('text') html!: string;
  @Column('text') text!: string;
  /** Each `key` names a file in Storage. */
  @Column('json') attachments!: { filename: string; contentType: string; key: string }[];
  @Column('text') delivery!: Delivery;
  @Column('text', { nullable: true }) failure!: string | null;
  /** Of the token in its link, if it has one. It ties the message to its invite, reset or approval request. */
  @Column('text', { nullable: true }) linkHash!: string | null;
  /** Who was last shown that link in the outbox, and when. */
  @Column('text', { nullable: true }) shownTo!: string | null;
  @Column('timestamptz', { nullable: true }) shownAt!: Date | null;
}
