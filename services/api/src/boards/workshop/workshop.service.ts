import { Boards, Brands, Briefs } from '@brandwright/brands';
import type { BoardRecipe } from '@brandwright/brand-engine';
import type { Brief, LogoDesign, LogoSketch, ParsedOf, SymbolPage } from '@brandwright/contracts';
import { Injectable } from '@nestjs/common';
import { RateLimits, type RateLimit } from '../../http/rate-limits';
import { svgDataUrl } from '../design/data-urls';
import { Designer } from '../design/designer';
import { lookOf } from '../merging';

const SKETCHES_PER_BRAND: RateLimit = { name: 'sketch', count: 5000, minutes: 60, what: 'logo sketches' };

/** Draws logos in a board's name and colors, to be looked at. It stores nothing. */
@Injectable()
export class WorkshopService {
  constructor(
    private readonly boards: Boards,
    private readonly brands: Brands,
    private readonly briefs: Briefs,
    private readonly designer: Designer,
    private readonly limits: RateLimits,
  ) {}

  async sketch(boardId: string, design?: LogoDesign): Promise<LogoSketch> {
    const { recipe } = await this.open(boardId);
    const sketch = await this.designer.run('sketchLogo', { recipe, design });
    for (const key of ['color', 'reversed', 'black', 'mark'] as const) sketch[key] = svgDataUrl(sketch[key]);
    return sketch;
  }

  async shuffle(boardId: string, body: ParsedOf<'POST /v1/boards/:boardId/logo-shuffle', 'body'>): Promise<LogoDesign> {
    return this.designer.run('shuffleLogo', { ...(await this.withBrief(boardId)), ...body });
  }

  async symbols(
    boardId: string,
    search: ParsedOf<'POST /v1/boards/:boardId/logo-symbols', 'body'>,
  ): Promise<SymbolPage> {
    const { symbols, total } = await this.designer.run('findSymbols', { ...(await this.withBrief(boardId)), search });
    return { symbols: symbols.map((symbol) => ({ ...symbol, picture: svgDataUrl(symbol.picture) })), total };
  }

  private async open(boardId: string): Promise<{ brandId: string; recipe: BoardRecipe }> {
    const board = await this.boards.get(boardId);
    await this.limits.spend(SKETCHES_PER_BRAND, board.brandId);
    return { brandId: board.brandId, recipe: lookOf(board).recipe };
  }

  private async withBrief(boardId: string): Promise<{ brief: Brief; recipe: BoardRecipe }> {
    const { brandId, recipe } = await this.open(boardId);
    return { brief: await this.briefs.read(await this.brands.get(brandId)), recipe };
  }
}
