import { join } from 'node:path';
import { visibleSlides } from '@brandwright/questionnaire';
import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import { createAnsweredBrand, createFirm, findChromium, signIn, startInstallation } from '@brandwright/testing';
import { chromium, type Page } from '@playwright/test';
import { quantile, type Figure } from '../figure';
import { startSurveySite } from '../questionnaire/survey-site';

const ROUNDS = 3;
const BUDGET_KILOBYTES = 244;
const TYPED = ' and more';
/** A brisk typist, and a reader who has let the last slide settle. */
const PAUSES = { key: 90, slide: 350 };

const answers = SAMPLE_ANSWERS.harborAndPine;
// The summary is left out: SurveyJS has no page like it.
const slides = visibleSlides(answers).slice(0, -1);

interface Samples {
  keystrokes: number[];
  turns: number[];
  kilobytes: number;
}

async function timed(page: Page, event: string, text: string, act: () => Promise<void>): Promise<number> {
  await page.evaluate(`probe.arm(${JSON.stringify(event)}, ${JSON.stringify(text)})`);
  await act();
  return page.evaluate<number>('probe.result');
}

/** From the first slide to the last, typing into every text answer on the way. */
async function walk(page: Page, url: string, samples: Samples): Promise<void> {
  await page.goto(url);
  await page.waitForFunction(() => 'firstSlideAt' in Reflect.get(window, 'probe'));
  samples.kilobytes = await page.evaluate<number>(`performance.getEntriesByType('resource')
    .filter(({ name, startTime }) => name.endsWith('.js') && startTime <= probe.firstSlideAt)
    .reduce((bytes, { encodedBodySize }) => bytes + encodedBodySize, 0) / 1000`);

  const next = page.locator('[data-slide] button[type=submit], .sd-navigation__next-btn');
  for (const [index, slide] of slides.entries()) {
    await page.waitForTimeout(PAUSES.slide);
    if (slide.kind === 'text') {
      await page.locator('textarea').press('Control+End');
      for (const key of TYPED) {
        await page.waitForTimeout(PAUSES.key);
        samples.keystrokes.push(await timed(page, 'keydown', '', () => page.keyboard.press(key)));
      }
    }
    const following = slides[index + 1];
    if (following) samples.turns.push(await timed(page, 'click', following.title, () => next.click()));
  }
}

function compare(measure: string, ours: number[], theirs: number[]): Figure {
  const describe = (samples: number[]): string =>
    `${quantile(samples, 0.5).toFixed(1)} ms (p95 ${quantile(samples, 0.95).toFixed(1)})`;
  const met = quantile(ours, 0.5) <= quantile(theirs, 0.5);
  return { measure: `${measure}, median`, result: describe(ours), target: `SurveyJS: ${describe(theirs)}`, met };
}

/**
 * The product and SurveyJS take turns showing the same slides and answers in one headless Chromium at 1280 × 800,
 * three times each. A time runs from the browser's own timestamp of the key or click to the end of the first frame that
 * shows the result. The product saves, rates and previews as it goes; SurveyJS does none of that. JavaScript is what a
 * cold browser had begun to fetch when the first slide appeared, in bytes on the wire.
 */
export async function run(): Promise<Figure[]> {
  const survey = await startSurveySite(answers);
  const site = await startInstallation();
  const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] });
  const ours: Samples = { keystrokes: [], turns: [], kilobytes: 0 };
  const theirs = structuredClone(ours);
  try {
    const superuser = await signIn(site.url, site.superuser);
    for (let round = 0; round < ROUNDS; round++) {
      const { owner } = await createFirm(superuser);
      await createAnsweredBrand(owner, { ...answers, currentSlide: 'intro' });
      const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
      await context.addInitScript({ path: join(import.meta.dirname, '../questionnaire/probe.js') });
      await context.request.post(`${site.url}/auth/login`, { data: { email: owner.email, password: owner.password } });
      const page = await context.newPage();
      await walk(page, `${site.url}/platform/build`, ours);
      await walk(page, survey.url, theirs);
      await context.close();
    }
  } finally {
    await browser.close();
    await site.stop();
    survey.stop();
  }
  return [
    compare('Keystroke to paint', ours.keystrokes, theirs.keystrokes),
    compare('Next to the next slide', ours.turns, theirs.turns),
    {
      measure: 'Compressed JavaScript before the first slide',
      result: `${ours.kilobytes.toFixed(0)} KB`,
      target: `${BUDGET_KILOBYTES} KB (SurveyJS: ${theirs.kilobytes.toFixed(0)} KB)`,
      met: ours.kilobytes <= BUDGET_KILOBYTES,
    },
  ];
}
