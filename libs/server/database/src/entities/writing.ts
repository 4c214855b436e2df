import type { ModelWording, Style, WritingStatus } from '@brandwright/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A model's copy for a brand's latest answers, kept so that new boards from the same answers cost nothing. */
@Entity('model_drafts')
export class ModelDraftRow {
  @PrimaryColumn('uuid') brandId!: string;
  /** Of all that the copy is written from. */
  @Column('text') key!: string;
  @Column('text') state!: Exclude<WritingStatus['state'], 'off'>;
  @Column('integer') done!: number;
  @Column('integer') total!: number;
  @Column('text', { nullable: true }) notice!: string | null;
  @Column('json') results!: Partial<Record<Style, ModelWording[]>>;
}
