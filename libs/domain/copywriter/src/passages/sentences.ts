import { parseName } from '@brandwright/contracts';
import { asSentence, join, splitSentences } from '@brandwright/english';
import { speaksToReader } from '../composing/address';
import { ownWords } from '../composing/own-words';
import type { Pen } from '../composing/pen';
import { REACHES_THE_FIRM } from '../firm/story';
import { saysI } from '../firm/teller';
import { CALLS, INVITATIONS } from '../phrasing/calls';
import * as say from '../phrasing/facts';
import { AIMS, BELIEFS, SITUATIONS } from '../phrasing/general';
import { GENERAL_SERVICE } from '../phrasing/services/general';

/** Sentences that several passages draw on. Each is one of the firm's facts where it has one, and else claims nothing. */

/** The firm's call to action as a sentence, or else a plain invitation. */
export function invitation(pen: Pen, longest?: number): string | undefined {
  const chosen = pen.sentence(CALLS[pen.material.callToAction?.key ?? '']?.sentence, {}, longest);
  if (chosen) pen.credit('call_to_action');
  return chosen ?? pen.sentence(INVITATIONS, {}, longest);
}

/** Something true of the clients' lives. After a sentence that calls them "they", it cannot say "you". */
export function situation(pen: Pen, maySayYou = true): string | undefined {
  const lines = pen.material.niche?.situations.split('\n') ?? [];
  const ofNiche = pen.sentence(lines.filter((line) => maySayYou || !speaksToReader(line)).join('\n'));
  if (ofNiche) pen.credit(pen.material.one('niche')?.id);
  return ofNiche ?? pen.sentence(SITUATIONS);
}

/** A question that a client would ask, in quotation marks. */
export function clientQuestion(pen: Pen): string | undefined {
  const { all, one, niche, services } = pen.material;
  const [own] = pen.unquoted(all('question'));
  if (own) return `“${pen.quote(own)}”`;
  const ofNiche = pen.question(niche?.questions);
  const question =
    ofNiche ??
    pen.question(
      (services.length > 0 ? services : [GENERAL_SERVICE])
        .slice(0, 2)
        .map((service) => service.question)
        .join('\n'),
    );
  if (question) pen.credit(ofNiche ? one('niche')?.id : 'services');
  return question && `“${question}”`;
}

/** Commissions are for the places that state fees, and no selling point. */
export function hasPlainFee({ material }: Pen): boolean {
  return !/commission/i.test(material.one('fees')?.value ?? '');
}

/** What sets the firm apart, in its own words or from its details. */
export function distinction(pen: Pen, longest = 220): string | undefined {
  const once = (kind: string, phrasing: string): string | undefined => {
    const [fact] = pen.unquoted(pen.material.all(kind));
    return fact && pen.quote(fact) && pen.sentence(phrasing);
  };
  return (
    // The sentence before it has named the clients.
    ownWords(pen, 'practice', { longest, without: pen.material.one('audience')?.value }) ??
    (hasPlainFee(pen) ? once('fees', say.FEES) : undefined) ??
    once('languages', say.LANGUAGES)
  );
}

/** What a client gets. One sentence of the firm's would pass for the whole. */
export function offer(pen: Pen): string | undefined {
  const hasSeveral = pen.unquoted(pen.material.all('service')).length > 1;
  return pen.sentence(say.OFFERINGS) ?? (hasSeveral ? ownWords(pen, 'service', { count: 3, longest: 520 }) : undefined);
}

/** How the firm began. One founder's "I" in a firm that says "we" is a quotation. */
export function story(pen: Pen, longest: number): string | undefined {
  const { one, isOne, people } = pen.material;
  const told = one('story');
  if (!told || told.value.length > longest) {
    const background = pen.sentence(say.BACKGROUNDS);
    return background && join(background, pen.sentence(say.FOUNDINGS));
  }
  const text = asSentence(pen.quote(told));
  const reachesTheFirm = REACHES_THE_FIRM.test(`${splitSentences(text).slice(-2)} ${splitSentences(text)[0]}`);
  // After a longer story, "that" would point at its last detail.
  const wantsEnding = !reachesTheFirm && splitSentences(text).length <= 2;
  if (isOne || !saysI(text)) return join(text, wantsEnding && pen.sentence(say.STORY_ENDINGS));
  const teller = one('teller');
  const person = people.find(({ name }) => parseName(name).plain === teller?.value);
  if (person) pen.credit(teller?.id);
  const isFounder = /(?<!co-?)founder/i.test(person?.title ?? '');
  const speaker = person
    ? pen.sentence(isFounder ? say.FOUNDER_SPEAKS : say.SOMEONE_SPEAKS, { teller: teller?.value })
    : pen.sentence(say.ONE_OF_US_SPEAKS);
  return join(speaker, `“${text.replaceAll('“', '‘').replaceAll('”', '’')}”`);
}

export const aim = (pen: Pen): string | undefined => pen.sentence(AIMS);
export const belief = (pen: Pen): string | undefined => pen.sentence(BELIEFS);
