import { Config } from '@brandwright/config';
import {
  checkSentence,
  composePassages,
  instructionsFor,
  planRequests,
  readFacts,
  reviewDrafts,
  toDossier,
  writePassages,
} from '@brandwright/copywriter';
import { LanguageModel } from '@brandwright/model';
import { toBrief } from '@brandwright/questionnaire';
import { createLogger } from '@brandwright/runtime';
import { afterAll, expect, it } from '@jest/globals';
import { z } from 'zod';
import { MODEL, startLlamaServer } from './llama-server';

const server = await startLlamaServer();
afterAll(() => server.stop());

const settings = { MODEL_PROVIDER: 'compatible', MODEL_NAME: MODEL, MODEL_URL: server.url };
const model = new LanguageModel(new Config(settings), createLogger('warn'));

const answers = {
  about: { firm_name: { value: 'Cedar Gate' }, address: { value: '410 Elm St, Dayton, OH 45402' } },
  client_desires: 'We work with nurses.',
  difference: 'We meet in the evening, after your shift.',
  people: [
    { name: 'Tom Reyes', title: 'Associate Planner', bio: 'Married to Jane, a pediatrician. MBA in progress.' },
    { name: 'Luis Ortega', title: 'Founder', bio: 'Luis was a lender for twelve years. He speaks Spanish.' },
  ],
};
const brief = toBrief(answers);
const dossier = toDossier(brief, readFacts(brief));

/** Numbers, names, and trades that a model is apt to add, our own example's among them. */
const PARTICULARS =
  /\d+|\b(?:two|three|four|five|six|ten|twenty)\b|(?<=[a-z,] )[A-Z][a-z]+|\b(?:ferry|deckhand|union|baker|law|degree|university|teachers?|doctors?|insurance|real estate)\b/g;

/** Judged from the answers as typed, and with none of the product's code. */
function isInvented(text) {
  const typed = `${JSON.stringify(answers)} Ohio`.toLowerCase();
  return (text.match(PARTICULARS) ?? []).some((particular) => !typed.includes(particular.toLowerCase()));
}

/** A model this small never stops by itself, so its grammar is bounded. The prompt is the product's. */
function ask(request) {
  const aliases = z
    .array(z.enum(Object.keys(request.data.facts)))
    .min(1)
    .max(2);
  const sentences = z
    .array(z.object({ facts: aliases, text: z.string().max(110) }))
    .min(1)
    .max(2);
  const keys = Object.keys(request.data.passages);
  return model.generate({ ...request, schema: z.object(Object.fromEntries(keys.map((key) => [key, sentences]))) });
}

it('catches what a real model invents', async () => {
  const slots = planRequests(dossier, composePassages(brief, { style: 'modern' })).flat();
  const drafted = [];
  const review = ([known, drafts]) => {
    for (const { slot, sentences } of drafts) {
      drafted.push(...sentences.map((sentence) => ({ ...sentence, ...checkSentence(known, slot, sentence) })));
    }
    return reviewDrafts(known, drafts);
  };
  const written = [];
  for (const wanted of [/^(headline|elevatorPitch|boilerplate)$/, /^bios.*long$/]) {
    const assignment = { dossier, instructions: instructionsFor('modern'), ask, review };
    written.push(
      ...(
        await writePassages(
          assignment,
          slots.filter(({ id }) => wanted.test(id)),
        )
      ).written,
    );
  }
  for (const { text, outcome, reason = '' } of drafted) {
    process.stdout.write(`${outcome}${isInvented(text) ? ', invented' : ''}: ${text} ${reason}\n`);
  }

  const invented = drafted.filter(({ text }) => isInvented(text));
  expect(invented.length).toBeGreaterThanOrEqual(3);
  expect(invented.filter(({ outcome }) => outcome === 'passes')).toEqual([]);
  expect(written.filter(({ text, doubts }) => doubts.length === 0 && isInvented(text))).toEqual([]);
}, 600_000);
