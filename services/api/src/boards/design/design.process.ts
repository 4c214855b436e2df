import {
  designBoards,
  designImages,
  fillPalette,
  listTypography,
  photoQueries,
  previewBrand,
  rankBySimilarity,
  redesignBoard,
  type BoardChange,
  type BoardOptions,
  type BoardRecipe,
  type ImageOptions,
  type Redesign,
  type RedesignOptions,
} from '@brandwright/brand-engine';
import { cutFontBlock } from '@brandwright/brand-engine/fonts';
import type { BrandImage, Brief } from '@brandwright/contracts';
import { toBrief } from '@brandwright/questionnaire';
import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import { serveTasks } from '@brandwright/runtime/process-pool';

type Design = Omit<Redesign, 'drawings'>;

interface RedesignOrder {
  brief: Brief;
  recipe: object;
  changes: [BoardChange, ...BoardChange[]];
  options: RedesignOptions;
}

/** Makes the changes in turn, and gives every drawing that any of them made. */
function redesign({ brief, recipe, changes: [change, next, ...rest], options }: RedesignOrder): Redesign {
  const done = redesignBoard(brief, recipe as BoardRecipe, change, options);
  if (!next) return done;
  const current = done.styleguide;
  const last = redesign({ brief, recipe: done.recipe, changes: [next, ...rest], options: { ...options, current } });
  return { ...last, drawings: { ...done.drawings, ...last.drawings } };
}

/** Three boards. `photos` holds those that lead each board's images, if there are any. */
function design({ brief, options, photos = [] }: { brief: Brief; options: BoardOptions; photos?: BrandImage[][] }): {
  designs: Design[];
  drawings: Record<string, string>;
} {
  const { styleguides, recipes, clashes, drawings } = designBoards(brief, options);
  const designs = styleguides.map((current, index): Design => {
    const [recipe, images] = [recipes[index] as BoardRecipe, photos[index]];
    if (!images?.length) return { styleguide: current, recipe, clashes: clashes[index] ?? [] };
    const { drawings: added, ...withPhotos } = redesignBoard(
      brief,
      recipe,
      { kind: 'images', images },
      { ...options, current },
    );
    Object.assign(drawings, added);
    return withPhotos;
  });
  return { designs, drawings };
}

const tasks = {
  design,
  redesign,
  fillPalette,
  listTypography,
  cutFontBlock,
  photoQueries,
  images: ({ brief, options }: { brief: Brief; options: ImageOptions }) => designImages(brief, options),
  rank: ({ brief, images }: { brief: Brief; images: BrandImage[] }) => rankBySimilarity(brief, images),
  preview: ({ brief, seed }: { brief: Brief; seed: string }) => previewBrand(brief, { seed }),
  warm: (_nothing: undefined): void => {
    designBoards(toBrief(SAMPLE_ANSWERS.harborAndPine), { seed: 'warm', drawingBase: '' });
  },
};

export type DesignTasks = typeof tasks;

serveTasks(tasks);
