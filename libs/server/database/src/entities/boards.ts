import type { Attribute, Passage, Styleguide } from '@brandwright/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { Row } from './row';

/** Never changed once written. */
@Entity('boards')
export class BoardRow extends Row {
  @Column('uuid') brandId!: string;
  /** The board that this one is a change of. */
  @Column('uuid', { nullable: true }) parentId!: string | null;
  @Column('text') attribute!: Attribute;
  @Column('json') styleguide!: Styleguide;
  @Column('json') passages!: Passage[];
  /** The engine's decisions, which only the engine reads. */
  @Column('json') recipe!: object;
  /** What its set of three was made with, so that the same seed can give the same set again. */
  @Column('json') origin!: { seed: string; previousPatterns: number[]; previousId?: string };
  /** Of the brief and the plan that it was made for, to tell when it is stale. */
  @Column('text') briefHash!: string;
  @Column('json') clashes!: string[];
}

/** An outlined SVG. Its name ends in a hash of its content, so boards that share it store it once. */
@Entity('drawings')
export class DrawingRow {
  @PrimaryColumn('uuid') brandId!: string;
  @PrimaryColumn('text') name!: string;
  @Column('text') svg!: string;
}
