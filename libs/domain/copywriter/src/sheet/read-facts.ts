import type { Brief, Correction, Fact, FactForm, FactSheet, LeftOut } from '@brandwright/contracts';
import { readLines, stemsOf, wordsOf } from '@brandwright/english';
import { Guard } from '../guard/guard';
import { personForms, readPerson } from '../people';
import { readAddress } from '../facts/address';
import { readAudience } from '../firm/audience';
import { backingForm } from '../firm/backing';
import { nicheCalled } from '../firm/niches';
import type { Context } from '../firm/context';
import { applyCorrections } from './corrections';
import { readDetails } from '../firm/details';
import { firmForms } from '../firm/forms';
import { readOfferings, readQuestions, readSpecialty, readSteps, readTopics } from '../firm/lists';
import { leaveOut, readPieces, type Piece } from '../facts/pieces';
import { isUsable, type Reading } from '../facts/reading';
import { readSayings, readSlogan } from '../firm/sayings';
import { readStatements, STATEMENT_KINDS } from '../firm/statements';
import { readStrengths } from '../firm/strengths';
import { readStory } from '../firm/story';
import { readTeller, tellerForm } from '../firm/teller';
import { readTown } from '../firm/town';
import { inVoice } from '../facts/voice';
import { readWishes } from '../firm/wishes';

/** By slide, the kind of fact that the firm could make of words that we left out. */
const KINDS: Record<string, string> = {
  ...STATEMENT_KINDS,
  inspiration: 'story',
  standout: 'strength',
  team_topics: 'topic',
};

function openContext(brief: Brief): Context {
  const { about, people, texts, standout } = brief;
  const names = [
    about.firm_name,
    ...people.map(({ name }) => name),
    readTown(about.address)?.town.split(',')[0] ?? '',
  ].filter(Boolean);
  const pieces = Object.fromEntries(
    Object.keys(KINDS).map((slide) => [slide, readPieces(texts[slide] ?? '', slide, names)]),
  );
  pieces.standout = standout.flatMap((line) => {
    // Each input is one thing, however many sentences it has.
    const parts = readPieces(line, 'standout', names);
    const [first] = parts;
    const text = parts.map((part) => part.text).join(first?.manner === 'spoken' ? ', ' : ' ');
    return first
      ? {
          ...first,
          text,
          quote: readLines(line)
            .map((part) => part.text)
            .join(' '),
          barred: parts.find(({ barred }) => barred)?.barred,
        }
      : [];
  });
  return { brief, guard: new Guard(brief), names, pieces };
}

const plain = (text: string): string =>
  wordsOf(
    readLines(text)
      .map((line) => line.text)
      .join(' '),
  ).join(' ');

/** Whether the words that a correction came from are still in the answers. */
function stands(brief: Brief, { quote, slide, personId }: Correction): boolean {
  const sources = {
    ...brief.texts,
    standout: brief.standout.join('\n'),
    existing_assets: brief.slogan,
    about: brief.about.address,
  } as Record<string, string>;
  const person = brief.people.find(({ id }) => id === personId);
  const source = plain(
    person
      ? [person.name, person.designations, person.bio, ...Object.values(brief.bioFields?.[person.id] ?? {})].join('\n')
      : (sources[slide] ?? ''),
  );
  return quote.split(' … ').every((part) => source.includes(plain(part)));
}

/** The niche follows a corrected audience, unless the firm chose that too. */
function withNiche(facts: Fact[], read: Fact[]): Fact[] {
  const [before, now] = [read, facts].map((some) => some.find(({ kind }) => kind === 'audience'));
  if (!now || (isUsable(now) && now.value === before?.value)) return facts;
  const [label = ''] = Object.keys((isUsable(now) ? nicheCalled(now.value) : undefined)?.called ?? {});
  const isAkin = isUsable(now) && [...stemsOf(now.value)].some((stem) => stemsOf(before?.value ?? '').has(stem));
  return facts.map((fact) => {
    if (fact.kind !== 'niche' || fact.state === 'confirmed' || fact.state === 'declined' || (isAkin && fact.value))
      return fact;
    return { ...fact, value: label, quote: '', state: label ? 'read' : 'asked' };
  });
}

/** Every piece that gave no fact and has no reason yet, so that nothing that was typed goes unaccounted for. */
function unused(pieces: Piece[], facts: Fact[], explained: LeftOut[]): LeftOut[] {
  const quotes = [...facts, ...explained].map(({ slide, quote }) => ({ slide, quote }));
  return pieces.flatMap((piece) => {
    const isHeld =
      !piece.barred && quotes.some(({ slide, quote }) => slide === piece.slide && quote.includes(piece.quote));
    return isHeld ? [] : leaveOut(piece, piece.barred ?? 'unclear', KINDS[piece.slide] ?? null);
  });
}

function read(brief: Brief): FactSheet {
  const context = openContext(brief);
  const { guard, names } = context;
  const corrections = brief.corrections ?? {};
  const details = readDetails(context);
  const [voice] = details
    .filter(({ kind }) => kind === 'voice')
    .map(({ id, value }) => (corrections[id]?.use ? corrections[id].value : value));
  const isOne = voice === 'I';
  const [strengths, story] = [readStrengths(context), readStory(context)];
  const readings: Reading[] = [
    { facts: [...readAudience(context), ...details], leftOut: [] },
    strengths,
    story,
    { facts: isOne ? [] : readTeller(brief.people, story.facts[0]), leftOut: [] },
    ...[readSlogan, readSayings, readSpecialty, readTopics, readQuestions, readWishes, readOfferings, readSteps].map(
      (reader) => reader(context),
    ),
    readStatements(context, isOne ? 'I' : 'we', strengths.facts),
    ...brief.people.map((person) => readPerson(person, { fields: brief.bioFields?.[person.id] ?? {}, guard, names })),
  ];
  const found = [...new Map(readings.flatMap(({ facts }) => facts).map((fact) => [fact.id, fact])).values()];
  const correct = (facts: Fact[], forms: FactForm[]): Fact[] =>
    applyCorrections(facts, corrections, { forms, guard, stands: (correction) => stands(brief, correction) });
  const ofFirm = firmForms(isOne);
  const headings = correct(strengths.facts, ofFirm).filter(
    ({ kind, state, value }) => kind === 'strength' && state !== 'declined' && value,
  );
  const forms = [
    ...ofFirm,
    ...(isOne || brief.people.length === 0 ? [] : [tellerForm(brief.people)]),
    ...headings.map((strength) => backingForm(strength, isOne)),
    ...brief.people.flatMap((person) => personForms(person)),
  ];
  const corrected = correct(found, forms);
  const saysYou = readAddress(brief, guard).direct;
  const facts = withNiche(corrected, found).map((fact) => inVoice(fact, { isOne, saysYou }));
  const explained = readings.flatMap(({ leftOut }) => leftOut);
  const leftOut = [...explained, ...unused(Object.values(context.pieces).flat(), facts, explained)];
  const isRestored = (out: LeftOut): boolean =>
    facts.some(({ state, slide, quote }) => state === 'confirmed' && slide === out.slide && quote === out.quote);
  return {
    facts,
    forms,
    leftOut: [
      ...new Map(
        leftOut.filter((out) => !isRestored(out)).map((out) => [`${out.slide} ${out.personId} ${out.quote}`, out]),
      ).values(),
    ],
  };
}

const sheets = new WeakMap<Brief, FactSheet>();

/** All that the answers say of the firm and its people, with its corrections. A brief is read once for all its boards. */
export function readFacts(brief: Brief): FactSheet {
  const sheet = sheets.get(brief) ?? read(brief);
  sheets.set(brief, sheet);
  return sheet;
}
