import type { Style } from '@brandwright/contracts';
import { contract, speaksToReader, toThirdPerson } from '../english/person';
import { asSentence, capitalize, repeatsIn, sequencesOf, splitSentences, wordsOf } from '../english/words';
import { LAST_RESORTS } from '../phrasing/headlines';
import type { Material } from '../reading/material';
import { slotsFor, type Slot } from './slots';
import {
  choose,
  drawTemplates,
  fill,
  seededChance,
  slotsOf,
  type Chance,
  type Phrasing,
  type Template,
} from './template';

/** Further slots for one sentence. A template whose slot has no text is passed over. */
export type Extras = Record<string, string | undefined>;

interface Draft {
  text: string;
  wording: string;
  slides: string[];
  template: string;
}

const TRIES_PER_TEMPLATE = 3;
/** After this many sentences, "teachers and nurses" mostly gives way to a shorter word. */
const TIMES_TO_NAME_CLIENTS = 5;
const keyOf = (text: string): string => wordsOf(text).join(' ');

/** Writes one copy. It remembers what it has said, so that nothing is said twice, and where each passage came from. */
export class Pen {
  readonly origins: Record<string, string[]> = {};
  private readonly said = new Set<string>();
  private usedTemplates = new Set<string>();
  private readonly usedWording = new Set<string>();
  private slides = new Set<string>();
  private timesNamed = 0;
  chance: Chance;

  constructor(
    readonly material: Material,
    readonly style: Style,
    private readonly seed: string,
  ) {
    this.chance = seededChance(seed);
  }

  /** Each passage has its own run of chance, so that a change to one answer leaves the other passages alone. */
  passage(path: string, write: () => string | undefined, form: 'line' | 'prose' = 'prose'): string {
    return this.optionalPassage(path, () => write() || this.lastResort(form));
  }

  /** Empty when there is nothing to say. */
  optionalPassage(path: string, write: () => string | undefined): string {
    this.chance = seededChance(`${this.seed} ${path}`);
    this.slides = new Set();
    const text = write() ?? '';
    if (text) this.origins[path] = [...this.slides];
    return text;
  }

  /** A title, a tagline or a label. These are never turned into the third person, which would spoil them. */
  line(phrasing: Phrasing | undefined, extras: Extras = {}, longest = 90): string | undefined {
    return this.write(phrasing ?? '', extras, longest, (wording) =>
      this.material.address.direct || !speaksToReader(wording) ? wording : undefined,
    );
  }

  sentence(phrasing: Phrasing | undefined, extras: Extras = {}, longest = 400): string | undefined {
    const { address } = this.material;
    return this.write(phrasing ?? '', extras, longest, (wording) => {
      const addressed = capitalize(address.direct ? wording : toThirdPerson(wording, address));
      return this.style === 'traditional' ? addressed : contract(addressed);
    });
  }

  /** Takes words that are not from a template, unless they were said already. */
  quote(text: string | undefined, ...slides: string[]): string | undefined {
    if (!text || this.hasSaid(text)) return undefined;
    this.remember(text);
    this.credit(...slides);
    return text;
  }

  /** Lets the templates used within serve again, as each colleague's bio needs them. */
  reusing<Result>(write: () => Result): Result {
    const before = this.usedTemplates;
    this.usedTemplates = new Set(before);
    const result = write();
    this.usedTemplates = before;
    return result;
  }

  credit(...slides: string[]): void {
    for (const slide of slides) this.slides.add(slide);
  }

  hasSaid(text: string): boolean {
    return splitSentences(text).some((sentence) => this.said.has(keyOf(sentence)));
  }

  remember(text: string): void {
    for (const sentence of splitSentences(text)) this.said.add(keyOf(sentence));
  }

  private write(
    phrasing: Phrasing,
    extras: Extras,
    longest: number,
    voice: (wording: string) => string | undefined,
  ): string | undefined {
    let echoing: Draft | undefined;
    for (const template of drawTemplates(phrasing, this.style, this.chance)) {
      if (this.usedTemplates.has(template.text) || (template.directOnly && !this.material.address.direct)) continue;
      for (let attempt = 0; attempt < TRIES_PER_TEMPLATE; attempt++) {
        const draft = this.draft(template, extras, voice);
        if (!draft || draft.text.length > longest || this.hasSaid(draft.text)) continue;
        const echoes = this.echoes(draft);
        if ((echoes && echoing) || !this.material.guard.allows(draft.text)) continue;
        if (!echoes) return this.keep(draft);
        echoing = draft;
      }
    }
    return echoing && this.keep(echoing);
  }

  /** Whether it repeats earlier wording, or a slot brings in a word that the sentence has already. */
  private echoes({ text, wording }: Draft): boolean {
    return repeatsIn(text) > repeatsIn(wording) || sequencesOf(wording, 4).some((words) => this.usedWording.has(words));
  }

  private draft(template: Template, extras: Extras, voice: (wording: string) => string | undefined): Draft | undefined {
    const wording = voice(choose(template.text, this.chance));
    if (!wording) return undefined;
    const known = slotsFor(this.material, this.style, this.chance, this.timesNamed >= TIMES_TO_NAME_CLIENTS);
    const slots = new Map<string, Slot | undefined>(
      slotsOf(wording).map((name) => [name, name in extras ? { text: extras[name], slides: [] } : known[name]?.()]),
    );
    if ([...slots.values()].some((slot) => !slot?.text)) return undefined;
    return {
      // A name may end in a full stop of its own.
      text: capitalize(fill(wording, (name) => slots.get(name)?.text ?? '')).replace(/\.\.$/, '.'),
      wording,
      slides: [...slots.values()].flatMap((slot) => slot?.slides ?? []),
      template: template.text,
    };
  }

  private keep({ text, wording, slides, template }: Draft): string {
    this.usedTemplates.add(template);
    if (slides.includes('client_desires') && text.endsWith('.')) this.timesNamed++;
    for (const words of sequencesOf(wording, 4)) this.usedWording.add(words);
    this.remember(text);
    this.credit(...slides);
    return text;
  }

  private lastResort(form: 'line' | 'prose'): string {
    const text = this.reusing(() => this.line(LAST_RESORTS)) ?? capitalize(this.material.names.short);
    return form === 'line' ? text : asSentence(text);
  }
}
