import { designBoards, redesignBoard, type Part } from '@brandwright/brand-engine';
import { LOGO_LAYOUTS } from '@brandwright/contracts';
import { sheetBriefs } from '../../contact-sheets/firms';
import { quantile, time, type Figure } from '../figure';

const PARTS: Part[] = ['logo', 'palette', 'fonts', 'pattern', 'images'];

function figure(measure: string, samples: number[], target: number): Figure {
  const median = quantile(samples, 0.5);
  return { measure, result: `${median.toFixed(0)} ms`, target: `at most ${target} ms`, met: median <= target };
}

/**
 * The engine alone, in this process. The 24 firms of the contact sheets are designed once to open the fonts, then again
 * with another seed and layout, which is timed. The shuffle shown is that of the part with the slowest median.
 */
export async function run(): Promise<Figure[]> {
  const briefsFrom = (offset: number): ReturnType<typeof sheetBriefs> =>
    LOGO_LAYOUTS.flatMap((layout, turn) =>
      sheetBriefs(layout).filter((_, firm) => (firm + offset) % LOGO_LAYOUTS.length === turn),
    );
  for (const brief of briefsFrom(0)) designBoards(brief, { seed: 'warm', drawingBase: '' });

  const designs: number[] = [];
  const shuffles = PARTS.map((part) => ({ part, samples: [] as number[] }));
  for (const brief of briefsFrom(1)) {
    const start = performance.now();
    const { recipes, styleguides, drawings: stored } = designBoards(brief, { seed: 'timed', drawingBase: '' });
    designs.push(performance.now() - start);
    const [[recipe], [styleguide]] = [recipes, styleguides];
    if (!recipe || !styleguide) throw new Error(`${brief.about.firm_name} has no board.`);
    for (const { part, samples } of shuffles) {
      samples.push(
        await time(() =>
          redesignBoard(brief, { recipe, styleguide }, [{ kind: 'shuffle', part }], { drawingBase: '', stored }),
        ),
      );
    }
  }
  const [slowest = []] = shuffles
    .map(({ samples }) => samples)
    .sort((one, other) => quantile(other, 0.5) - quantile(one, 0.5));
  return [
    figure('Engine alone: three boards, median', designs, 150),
    figure('Engine alone: slowest shuffle, median', slowest, 40),
  ];
}
