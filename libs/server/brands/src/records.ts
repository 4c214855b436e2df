import type { BoardRow, BrandRow, BrandVersionRow } from '@brandwright/database';

export type StoredBrand = Readonly<BrandRow>;
export type StoredBoard = Readonly<BoardRow>;
export type StoredVersion = Readonly<BrandVersionRow>;

export type NewBoard = Omit<BoardRow, 'id' | 'createdAt'>;

/** The writer adds the rest. */
export type NewVersion = Omit<BrandVersionRow, 'id' | 'number' | 'createdAt' | 'origin' | 'rules'>;

/** The next version, with all that `changes` leaves out carried along. */
export function successorOf(version: StoredVersion, changes: Partial<NewVersion> = {}): NewVersion {
  const { id, number, createdAt, origin, rules, ...carried } = version;
  return { ...carried, ...changes };
}
