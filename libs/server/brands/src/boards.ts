import { styleOf } from '@brandwright/contracts';
import { BoardRow, Database } from '@brandwright/database';
import { Refusal } from '@brandwright/runtime';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import type { StoredBoard, StoredBrand, StoredVersion } from './records';

type Offer = Pick<StoredBrand, 'boardIds'>;

/** Reads boards. */
@Injectable()
export class Boards {
  constructor(private readonly database: Database) {}

  find(id: string): Promise<StoredBoard | null> {
    return this.database.repository(BoardRow).findOneBy({ id });
  }

  /** A board that was there a moment ago may have been pruned since. */
  async get(id: string): Promise<StoredBoard> {
    const board = await this.find(id);
    if (!board) throw new Refusal('not_found', 'Not found.', 404);
    return board;
  }

  /** The boards on offer, in order. */
  async offered({ boardIds }: Offer): Promise<StoredBoard[]> {
    const boards = await this.database.repository(BoardRow).findBy({ id: In(boardIds) });
    return boards.sort((first, second) => boardIds.indexOf(first.id) - boardIds.indexOf(second.id));
  }

  /** The id of the board on offer in this one's style. A restart leaves none. */
  async offeredFor({ boardIds }: Offer, { id, attribute }: StoredBoard): Promise<string | undefined> {
    if (boardIds.includes(id)) return id;
    // By attribute, which has a column: reading the style would mean parsing three styleguides.
    const rows = await this.database
      .repository(BoardRow)
      .find({ select: { id: true, attribute: true }, where: { id: In(boardIds) } });
    return rows.find((row) => styleOf(row.attribute) === styleOf(attribute))?.id;
  }

  /** What the experts work on: the board on offer in the version's style. */
  async draft(brand: Offer, version: StoredVersion): Promise<StoredBoard> {
    const draft = (await this.offered(brand)).find(({ styleguide }) => styleguide.style === version.styleguide.style);
    if (!draft) throw new Error(`The brand ${version.brandId} has no board in its version's style.`);
    return draft;
  }
}
