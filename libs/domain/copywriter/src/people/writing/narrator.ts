import type { Fact } from '@brandwright/contracts';
import { asSentence, withoutStop } from '@brandwright/english';
import { POSSESSIVES, type Pronouns } from '../calling';
import { KIN } from '../words/life';
import { pattern } from '../words/lists';
import { asOpener, isFirmsWording, joined, merged, packed, withoutSubject, type Statement } from './statements';

/** A sentence of a bio, with the facts that it rests on. */
export interface Told extends Statement {
  isPersonal: boolean;
}

export interface Narration {
  name: string;
  pronouns?: Pronouns;
  /** Picks one of several wordings, the same for the same bio. */
  pick: <Choice>(choices: [Choice, ...Choice[]]) => Choice;
}

const SOMEONE_ELSE = pattern`\b(?:${KIN}(?! of)|married to)\b`;

/** Writes sentences in turn, and varies how they begin. */
export class Narrator {
  readonly told: Told[] = [];
  isPersonal = false;
  /** Whether "she" or "he" would plainly be the person. */
  private isInView = true;

  constructor(private readonly narration: Narration) {}

  private get pronoun(): 'she' | 'he' | undefined {
    const { name, pronouns } = this.narration;
    const wasJustNamed = this.told.length < 2 || this.told.slice(-2).some(({ text }) => text.includes(name));
    return pronouns !== 'they' && this.isInView && wasJustNamed ? pronouns : undefined;
  }

  /** With no pronoun to use, the name has just opened a sentence and would open the next. */
  private get isNameWorn(): boolean {
    const { name, pronouns } = this.narration;
    return !/^s?he$/.test(pronouns ?? '') && this.told.length > 0 && (this.told.at(-1)?.text.includes(name) ?? false);
  }

  add(text: string, facts: Fact[]): void {
    this.told.push({ text: asSentence(text), facts, isPersonal: this.isPersonal });
    this.isInView = !SOMEONE_ELSE.test(text);
  }

  /** `opener` leads the first sentence. Without one, a statement such as "is a graduate of Rice" may. */
  say(statements: Statement[], opener?: Statement, isApposed = false): void {
    const all = merged(statements);
    const lead = opener || all.length < 2 ? undefined : all.find(asOpener);
    const front = lead ? { ...lead, text: asOpener(lead) ?? '' } : opener;
    packed(all.filter((each) => each !== lead)).forEach((group, index) => {
      const own = index === 0 ? front : undefined;
      const subject = ((lead ?? isApposed) && index === 0 ? undefined : this.pronoun) ?? this.narration.name;
      const last = this.told.at(-1)?.text ?? '';
      const unnamed = this.isNameWorn && !(lead && index === 0) && !own?.facts.length && withoutSubject(group);
      if (unnamed)
        return this.add(
          unnamed,
          group.flatMap(({ facts }) => facts),
        );
      const isMore =
        !own &&
        this.told.at(-1)?.facts[0]?.kind !== 'sentence' &&
        !isFirmsWording(group[0]?.facts[0]) &&
        !last.includes(' also ') &&
        (index > 0 || (last.toLowerCase().startsWith(`${subject.toLowerCase()} `) && !this.isPersonal)) &&
        !/^(?:is married|has been married|has \w+ (?:children|girls|boys|sons|daughters)|grew|was born|is from|lives|joined|founded)/.test(
          group[0]?.text ?? '',
        );
      const text = isMore
        ? joined(group).replace(/^(?:(?:is|was|has(?= been| spent| \w+ed\b)) )?/, '$&also ')
        : joined(group);
      this.add(
        [own?.text, subject, text].filter(Boolean).join(' '),
        [own?.facts ?? [], ...group.map(({ facts }) => facts)].flat(),
      );
    });
  }

  sayOfRelatives(facts: Fact[]): void {
    const { name, pronouns } = this.narration;
    for (let index = 0; index < facts.length; index += 2) {
      const pair = facts.slice(index, index + 2);
      const owners = [this.pronoun, pronouns].map((known) => (known ? POSSESSIVES[known] : `${name}’s`));
      this.add(pair.map(({ value }, place) => `${owners[place]} ${withoutStop(value)}`).join(', and '), pair);
    }
  }

  /** A person's own sentence, with the name where our last sentence has hidden who "she" is, and "she" where it named her. */
  quote(fact: Fact): void {
    const { name } = this.narration;
    const isAdrift = this.told.at(-1)?.facts[0]?.kind !== 'sentence' && !this.isInView && fact.state !== 'confirmed';
    const { pronoun } = this;
    const followsName = this.told.at(-1)?.text.includes(name) ?? true;
    const isRepeated =
      pronoun &&
      followsName &&
      fact.state !== 'confirmed' &&
      fact.value.startsWith(name) &&
      /^ \p{Ll}/u.test(fact.value.slice(name.length));
    this.add(
      isRepeated
        ? pronoun + fact.value.slice(name.length)
        : isAdrift
          ? fact.value.replace(/^(?:He|She)\b(?!’)/, name).replace(/^(?:His|Her)\b/, `${name}’s`)
          : fact.value,
      [fact],
    );
  }
}
