import {
  designBoards,
  designImages,
  fillPalette,
  findSymbols,
  listTypography,
  photoQueries,
  previewBrand,
  rankBySimilarity,
  redesignBoard,
  shuffleLogo,
  sketchLogo,
  type BoardChange,
  type BoardOptions,
  type BoardRecipe,
  type ImageOptions,
  type Look,
  type Redesign,
  type RedesignOptions,
  type SymbolSearch,
} from '@brandwright/brand-engine';
import { cutFontBlock } from '@brandwright/brand-engine/fonts';
import type { BrandImage, Brief, LogoDesign, LogoPart } from '@brandwright/contracts';
import { toBrief } from '@brandwright/questionnaire';
import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import { serveTasks } from '@brandwright/runtime/process-pool';

type Design = Omit<Redesign, 'drawings'>;

interface Workbench {
  brief: Brief;
  recipe: BoardRecipe;
}

interface RedesignOrder {
  brief: Brief;
  look: Look;
  changes: BoardChange[];
  options: RedesignOptions;
}

/** Three boards. `photos` holds those that lead each board's images, if there are any. */
function design({ brief, options, photos = [] }: { brief: Brief; options: BoardOptions; photos?: BrandImage[][] }): {
  designs: Design[];
  drawings: Record<string, string>;
} {
  const { styleguides, recipes, clashes, drawings } = designBoards(brief, options);
  const designs = styleguides.map((styleguide, index): Design => {
    const [recipe, images] = [recipes[index] as BoardRecipe, photos[index]];
    if (!images?.length) return { styleguide, recipe, clashes: clashes[index] ?? [] };
    const { drawings: added, ...withPhotos } = redesignBoard(
      brief,
      { recipe, styleguide },
      [{ kind: 'photos', images }],
      { ...options, stored: drawings },
    );
    Object.assign(drawings, added);
    return withPhotos;
  });
  return { designs, drawings };
}

const tasks = {
  design,
  redesign: ({ brief, look, changes, options }: RedesignOrder) => redesignBoard(brief, look, changes, options),
  fillPalette,
  listTypography,
  cutFontBlock,
  photoQueries,
  images: ({ brief, options }: { brief: Brief; options: ImageOptions }) => designImages(brief, options),
  rank: ({ brief, images }: { brief: Brief; images: BrandImage[] }) => rankBySimilarity(brief, images),
  preview: ({ brief, seed }: { brief: Brief; seed: string }) => previewBrand(brief, { seed }),
  sketchLogo: (order: { recipe: BoardRecipe; design?: LogoDesign }) => sketchLogo(order.recipe, order.design),
  shuffleLogo: ({ brief, recipe, seen, locked }: Workbench & { seen: LogoDesign[]; locked: LogoPart[] }) =>
    shuffleLogo(brief, recipe, seen, locked),
  findSymbols: ({ brief, recipe, search }: Workbench & { search: SymbolSearch }) => findSymbols(brief, recipe, search),
  warm: (_nothing: undefined): void => {
    designBoards(toBrief(SAMPLE_ANSWERS.harborAndPine), { seed: 'warm', drawingBase: '' });
  },
};

export type DesignTasks = typeof tasks;

serveTasks(tasks);
