import { hash } from 'node:crypto';
import type { BoardChange, Redesign } from '@brandwright/brand-engine';
import { allows, Briefs, type NewBoard, type StoredBoard, type StoredBrand } from '@brandwright/brands';
import { drawingBase, STYLES, type Brief, type Passage, type Style } from '@brandwright/contracts';
import { Database, OrgRow } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import { BoardPhotos } from './design/board-photos';
import type { DesignTasks } from './design/design.process';
import { Designer } from './design/designer';
import { Drawings } from './drawings';
import { withNewNames } from './follow-names';
import { keepEdits } from './keep-edits';
import { lookOf } from './merging';
import { Siblings, type Sibling } from './siblings';
import { Writer } from './writing/writer';

/** All that a design rests on. */
export interface Commission {
  brand: StoredBrand;
  brief: Brief;
  briefHash: string;
  siblings: Sibling[];
}

/** A board that is not stored yet. */
export type Draft = NewBoard;

/** A look with its copy, as a board or a version holds them. */
export type Design = Pick<Draft, 'recipe' | 'styleguide' | 'passages'>;

export interface Drafted<Boards> {
  boards: Boards;
  drawings: Record<string, string>;
}

/** The answers of a submitted brand no longer change, and its boards are the experts' to alter. */
export function isStale(board: Draft, { brand, briefHash }: Commission): boolean {
  return allows(brand, 'answer') && board.briefHash !== briefHash;
}

/** Any change but one of fonts may repaint a stored logo, set its name again or draw from its symbol. */
function readsLogos(change: BoardChange): boolean {
  return change.kind === 'shuffle' ? change.part !== 'fonts' : change.kind !== 'pairing';
}

/** An id is printed nowhere, so giving someone one makes no board stale. */
function hashOf(brief: Brief, tier: string): string {
  const people = brief.people.map(({ id, ...person }) => person);
  return hash('sha256', JSON.stringify([{ ...brief, people }, tier]));
}

/** Has boards designed and written. It stores no board, and must not run inside a transaction. */
@Injectable()
export class Drafts {
  constructor(
    private readonly database: Database,
    private readonly briefs: Briefs,
    private readonly siblings: Siblings,
    private readonly designer: Designer,
    private readonly drawings: Drawings,
    private readonly photos: BoardPhotos,
    private readonly writer: Writer,
  ) {}

  async commission(brand: StoredBrand): Promise<Commission> {
    const brief = await this.briefs.read(brand);
    // The plan decides whether there is website copy.
    const { tier, parentId } = await this.database.repository(OrgRow).findOneByOrFail({ id: brand.orgId });
    const briefHash = hashOf(brief, tier);
    return { brand, brief, briefHash, siblings: parentId ? await this.siblings.of(brand.orgId) : [] };
  }

  /** Three new looks. The copy that was edited on the boards they replace is carried over. */
  async create(commission: Commission, seed: string, replaced: StoredBoard[]): Promise<Drafted<Draft[]>> {
    const { brand, brief, briefHash } = commission;
    const shownPatterns = replaced.flatMap(({ styleguide }) => styleguide.patterns[0]?.key ?? []);
    const origin = replaced[0]?.origin.seed === seed ? replaced[0].origin : { seed, previousPatterns: shownPatterns };
    const options = { ...optionsOf(commission), seed, previousPattern: origin.previousPatterns };
    const draw = async (): Promise<ReturnType<DesignTasks['design']>> => {
      const photos = await this.photos.forNewBoards(brief);
      const designed = await this.designer.run('design', { brief, options, photos });
      // The composer takes longer than the engine, and this is stored in the time between.
      await this.drawings.keep(brand.id, designed.drawings);
      return designed;
    };
    const write = async (style: Style): Promise<[Style, Passage[]]> => {
      const previous = replaced.find(({ styleguide }) => styleguide.style === style);
      return [style, await this.write(commission, style, previous)];
    };
    const [{ designs, drawings }, ...written] = await Promise.all([draw(), ...STYLES.map(write)]);
    const copies = Object.fromEntries(written) as Record<Style, Passage[]>;
    const boards = designs.map((design) => {
      const { style, attribute } = design.styleguide;
      return { ...design, brandId: brand.id, parentId: null, attribute, passages: copies[style], origin, briefHash };
    });
    return { boards, drawings };
  }

  /** The board with these changes, and brought up to date first if it is stale. It keeps its place in the history. */
  async revise(
    commission: Commission,
    board: Draft & Partial<StoredBoard>,
    wanted: BoardChange[] = [],
  ): Promise<Drafted<Draft>> {
    const { brand, brief, briefHash } = commission;
    const { id, createdAt, ...kept } = board;
    const stale = isStale(board, commission);
    const changes = stale ? [{ kind: 'refresh' } as const, ...wanted] : [...wanted];
    // What is taken from another board may rest on older answers.
    if (wanted.some(({ kind }) => kind === 'take')) changes.push({ kind: brand.versionId ? 'rename' : 'refresh' });
    if (changes.length === 0) return { boards: kept, drawings: {} };

    const { drawings, ...design } = await this.redesign(board, brief, changes, optionsOf(commission).avoid);
    const { style, attribute } = design.styleguide;
    const passages = stale ? await this.write(commission, style, board) : board.passages;
    return { boards: { ...kept, ...design, attribute, passages, briefHash }, drawings };
  }

  /**
   * A board's or a version's look and copy with the brief's names and printed details. Nothing is decided or written
   * again: the logo gets new lettering around its stored symbol, and each passage takes the new names.
   */
  async rename(board: Design & Pick<Draft, 'brandId'>, brief: Brief): Promise<Drafted<Design>> {
    const { recipe, styleguide, drawings } = await this.redesign(board, brief, [{ kind: 'rename' }]);
    const passages = board.passages.map((passage) => withNewNames(passage, board.styleguide, styleguide));
    return { boards: { recipe, styleguide, passages }, drawings };
  }

  private async redesign(
    board: Pick<Draft, 'brandId' | 'recipe' | 'styleguide'>,
    brief: Brief,
    changes: BoardChange[],
    avoid: Sibling['combination'][] = [],
  ): Promise<Redesign> {
    const { brandId, styleguide } = board;
    const others = changes.flatMap((change) => (change.kind === 'take' ? change.from.styleguide : []));
    const stored = changes.some(readsLogos) ? await this.drawings.ofLogos(brandId, [styleguide, ...others]) : {};
    const options = { drawingBase: drawingBase(brandId), stored, avoid };
    return this.designer.run('redesign', { brief, look: lookOf(board), changes, options });
  }

  private async write({ brand, brief }: Commission, style: Style, previous?: Draft): Promise<Passage[]> {
    const fresh = { ...brief, passages: await this.writer.draft(brand, brief, style) };
    return keepEdits(previous && { ...previous.styleguide, passages: previous.passages }, fresh);
  }
}

function optionsOf({ brand, siblings }: Commission): { drawingBase: string; avoid: Sibling['combination'][] } {
  return { drawingBase: drawingBase(brand.id), avoid: siblings.map(({ combination }) => combination) };
}
