import type { Fact, Passage, Style, Wording } from '@brandwright/contracts';
import { asSentence, capitalize, repeatsIn, sequencesOf, splitSentences, wordsOf } from '@brandwright/english';
import { toSingular } from '../facts/voice';
import { LAST_RESORTS } from '../phrasing/headlines';
import type { Phrasing } from '../phrasing/phrasing';
import { addressed, contract, speaksToReader } from './address';
import type { Material } from './material';
import { slotsFor, type Slot } from './slots';
import { choose, drawTemplates, fill, seededChance, slotsOf, type Chance, type Template } from './template';

/** Further slots for one sentence. */
export type Extras = Record<string, string | undefined>;

interface Draft {
  text: string;
  wording: string;
  facts: string[];
  template: string;
}

const TRIES_PER_TEMPLATE = 3;
/** "Advice for people" says nothing, so in these places the clients are named or the template is passed over. */
const NEEDS_A_NAME =
  /(?<=\b(?:[Ff]or|to|offers?|with|serves?) )\$(?:people|served)\b(?! (?:who|on|facing|weighing|with (?:questions|decisions)|sorting|thinking|to \w))/g;
const keyOf = (text: string): string => wordsOf(text).join(' ');

/** Writes one copy. It remembers what it has said, so that it does not repeat itself, and which facts each passage rests on. */
export class Pen {
  readonly passages: Passage[] = [];
  private readonly said = new Set<string>();
  private readonly usedTemplates = new Set<string>();
  private readonly usedWording = new Set<string>();
  private readonly timesQuoted = new Map<string, number>();
  private quotedHere: Fact[] = [];
  private facts = new Set<string>();
  private readonly slots: ReturnType<typeof slotsFor>;
  chance: Chance;

  constructor(
    readonly material: Material,
    readonly style: Style,
    private readonly seed: string,
  ) {
    this.chance = seededChance(seed);
    this.slots = slotsFor(material, style, (count) => this.chance(count));
  }

  /** Writes a passage, and keeps it unless it is empty. Each has its own run of chance, so that a change to one leaves the others alone. */
  optionalPassage(id: string, write: () => string | false | undefined): boolean {
    this.chance = seededChance(`${this.seed} ${id}`);
    this.facts = new Set();
    const text = write();
    if (text) this.add(id, { text, author: 'composer', facts: [...this.facts] });
    return Boolean(text);
  }

  passage(id: string, write: () => string | false | undefined, form: 'line' | 'prose' = 'prose'): void {
    this.optionalPassage(id, () => write() || this.lastResort(form));
  }

  add(id: string, wording: Wording): void {
    this.passages.push({ id, ...wording });
  }

  /** Begins what is read on its own, such as a profile or the website. The firm's sentences may appear once in each. */
  newPlace(): void {
    this.quotedHere = [];
  }

  /** A title, a tagline or a label. One that says "you" is passed over where the firm does not. */
  line(phrasing: Phrasing | undefined, extras: Extras = {}, longest = 100): string | undefined {
    return this.write(phrasing ?? '', extras, longest, (wording) =>
      this.material.address.direct || !speaksToReader(wording) ? this.inVoice(wording) : undefined,
    );
  }

  sentence(phrasing: Phrasing | undefined, extras: Extras = {}, longest = 400): string | undefined {
    const { address } = this.material;
    return this.write(phrasing ?? '', extras, longest, (wording) => {
      const fitted = addressed(wording, address);
      return fitted && (this.style === 'traditional' ? this.inVoice(fitted) : contract(this.inVoice(fitted)));
    });
  }

  /** A client's question, whose "we" is the client's and not the firm's. */
  question(phrasing: Phrasing | undefined): string | undefined {
    return this.write(phrasing ?? '', {}, 120, (wording) => wording);
  }

  /** Those of the facts that this place has not quoted yet, the least used first. */
  unquoted(facts: Fact[]): Fact[] {
    const times = ({ id }: Fact): number => this.timesQuoted.get(id) ?? 0;
    // A sentence can be a fact by itself, and part of a paragraph too.
    const isQuoted = ({ id, value }: Fact): boolean =>
      this.quotedHere.some((other) => other.id === id || (value.endsWith('.') && other.value.includes(value)));
    return facts.filter((fact) => !isQuoted(fact)).sort((first, second) => times(first) - times(second));
  }

  /** A fact's value as it stands. */
  quote(fact: Fact): string {
    this.quotedHere.push(fact);
    this.timesQuoted.set(fact.id, (this.timesQuoted.get(fact.id) ?? 0) + 1);
    this.credit(fact.id);
    this.remember(fact.value);
    return fact.value;
  }

  /** Names facts, or the slides of choices, that the passage rests on. */
  credit(...facts: (string | undefined)[]): void {
    for (const fact of facts) if (fact) this.facts.add(fact);
  }

  hasSaid(text: string): boolean {
    return splitSentences(text).some((sentence) => this.said.has(keyOf(sentence)));
  }

  remember(text: string): void {
    for (const sentence of splitSentences(text)) this.said.add(keyOf(sentence));
  }

  /** The firm's name is checked once, by itself. */
  private unnamed(text: string): string {
    const { full, short } = this.material.names;
    return text.replaceAll(full, 'Acme').replaceAll(short, 'Acme');
  }

  private inVoice(wording: string): string {
    return this.material.isOne ? toSingular(wording) : wording;
  }

  private write(
    phrasing: Phrasing,
    extras: Extras,
    longest: number,
    voice: (wording: string) => string | undefined,
  ): string | undefined {
    const { address, isOne, guard } = this.material;
    let echoing: Draft | undefined;
    for (const template of drawTemplates(phrasing, this.style, this.chance)) {
      if (
        this.usedTemplates.has(template.text) ||
        (template.directOnly && !address.direct) ||
        template.voice === (isOne ? 'we' : 'I')
      )
        continue;
      for (let attempt = 0; attempt < TRIES_PER_TEMPLATE; attempt++) {
        const draft = this.draft(template, extras, voice);
        if (!draft || draft.text.length > longest || this.hasSaid(draft.text)) continue;
        const echoes = this.echoes(draft);
        if ((echoes && echoing) || !guard.allows(this.unnamed(draft.text))) continue;
        if (!echoes) return this.keep(draft);
        echoing = draft;
      }
    }
    return echoing && this.keep(echoing);
  }

  /** Whether it repeats earlier wording or the firm's name, or a slot brings in a word that the template has already. */
  private echoes({ text, wording, facts }: Draft): boolean {
    if (facts.includes('firm_name') && this.facts.has('firm_name')) return true;
    const own = wording.replace(/~?\$\w+/g, '');
    const slotWords = wordsOf(text);
    for (const word of wordsOf(own)) if (slotWords.includes(word)) slotWords.splice(slotWords.indexOf(word), 1);
    const inSlots = repeatsIn(slotWords.join(' '));
    return (
      repeatsIn(text) > repeatsIn(own) + inSlots || sequencesOf(wording, 4).some((words) => this.usedWording.has(words))
    );
  }

  private draft(template: Template, extras: Extras, voice: (wording: string) => string | undefined): Draft | undefined {
    const wording = voice(choose(template.text, this.chance))?.replace(NEEDS_A_NAME, '$who');
    if (!wording) return undefined;
    const slots = new Map<string, Slot | undefined>(
      slotsOf(wording).map((name) => [name, name in extras ? { text: extras[name], facts: [] } : this.slots[name]?.()]),
    );
    if ([...slots.values()].some((slot) => !slot?.text)) return undefined;
    return {
      // A name may end in a full stop of its own, and a place in a comma.
      text: capitalize(fill(wording, (name) => slots.get(name)?.text ?? ''))
        .replace(/(?<=businesses|companies|nonprofits|foundations|churches) who\b/, ' that')
        .replace(/\.\.(?= |$)/g, '.')
        .replace(/,(?=[,.:]|$)/g, ''),
      wording,
      facts: [...slots.values()].flatMap((slot) => slot?.facts ?? []),
      template: template.text,
    };
  }

  private keep({ text, wording, facts, template }: Draft): string {
    this.usedTemplates.add(template);
    for (const words of sequencesOf(wording, 4)) this.usedWording.add(words);
    this.remember(text);
    this.credit(...facts);
    return text;
  }

  private lastResort(form: 'line' | 'prose'): string {
    const text = this.line(LAST_RESORTS) ?? capitalize(this.material.names.short);
    return form === 'line' ? text : asSentence(text);
  }
}
