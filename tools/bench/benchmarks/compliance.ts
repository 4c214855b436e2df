import { checkText } from '@brandwright/compliance';
import { CHECK_LIMITS } from '@brandwright/contracts';
import { quantile, time, type Figure } from '../figure';

const PROSE =
  'We meet twice a year and explain every choice. We cannot guarantee results, but we will tell you the truth. ';
/** Texts that would make a careless pattern start over at every character. */
const AWKWARD = [
  'a',
  ' ',
  '1,',
  '"',
  'no ',
  'Aa ',
  'guaranteed ',
  '10% return ',
  'not a safe investment or ',
  'your money will never lose ',
  '"Great." — A client. ',
  '🎉',
];

async function median(unit: string, characters: number): Promise<number> {
  const text = unit.repeat(characters / unit.length);
  const samples: number[] = [];
  while (samples.length < 3) samples.push(await time(() => checkText(text, { operatingModel: 'hybrid' })));
  return quantile(samples, 0.5);
}

/** `checkText` in this process, warm, as the median of three runs: on prose, and on the slowest of some awkward texts. */
export async function run(): Promise<Figure[]> {
  const longest = CHECK_LIMITS.characters;
  await median(PROSE, longest / 10);
  const passage = await median(PROSE, 1500);
  const [tenth, whole] = [await median(PROSE, longest / 10), await median(PROSE, longest)];
  let slowest = { unit: '', taken: 0 };
  for (const unit of AWKWARD) {
    const taken = await median(unit, longest);
    if (taken > slowest.taken) slowest = { unit, taken };
  }
  const growth = slowest.taken / (await median(slowest.unit, longest / 10));
  return [
    {
      measure: 'Checking a passage of 1,500 characters',
      result: `${passage.toFixed(1)} ms`,
      target: 'under 16 ms',
      met: passage < 16,
    },
    {
      measure: 'Checking the longest text, against a tenth of it',
      result: `${whole.toFixed(0)} ms, ${(whole / tenth).toFixed(1)} times as long`,
      target: 'under 15 times',
      met: whole / tenth < 15,
    },
    {
      measure: 'The same for the slowest awkward text',
      result: `${slowest.taken.toFixed(0)} ms, ${growth.toFixed(1)} times as long`,
      target: 'under 15 times',
      met: growth < 15,
    },
  ];
}
