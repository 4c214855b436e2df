import type { Brief } from '@brandwright/contracts';
import type { Address } from '../english/person';
import { readsAsEnglish } from '../english/tagging';
import { withoutStop, wordCount } from '../english/words';
import { Guard } from '../guard/guard';
import { SERVICES } from '../phrasing/services/all';
import type { ServiceWording } from '../phrasing/services/wording';
import { readAddress, readGroups } from './audience';
import { readNames, readTown, type FirmNames } from './firm';
import { inSentence, readLines, type Line } from './lines';
import { readPurpose, type Purpose } from './purpose';
import { readKeptPhrases, readSlogan } from './sayings';
import { tidyLine } from './tidy';

/** What a brief offers the composer, already screened. Any list may be empty. */
export interface Material {
  brief: Brief;
  guard: Guard;
  names: FirmNames;
  town: string | undefined;
  address: Address;
  groups: string[];
  services: ServiceWording[];
  /** A service that the firm named itself. */
  ownService: string | undefined;
  /** Each can stand before "planning". */
  adjectives: string[];
  slogan: string | undefined;
  keptPhrases: string[];
  purpose: Purpose;
  lines: Line[];
}

const PROSE_SLIDES = [
  'inspiration',
  'difference',
  'client_solutions',
  'benefits_of_you',
  'client_desires',
  'importance_to_audience',
  'process',
  'key_features',
  'team_skills',
  'team_topics',
];

/** A firm may as well have typed a noun, or a word that would be a claim. */
const ADJECTIVES = new Set(
  `approachable attentive calm candid careful caring clear compassionate considered creative dedicated diligent
  direct discreet disciplined down-to-earth focused frank friendly gentle genuine grounded honest kind knowledgeable
  measured methodical meticulous modern neighborly organized patient personal plainspoken practical precise principled
  prudent responsive rigorous sensible sharp simple steady straightforward thorough thoughtful transparent unhurried
  warm`.split(/\s+/),
);

function readOwnService({ services }: Brief, guard: Guard, context: string): string | undefined {
  const label = withoutStop(tidyLine(services.find(({ key }) => key === 'other')?.label ?? ''));
  const fit = wordCount(label) <= 7 && /^[\p{L}\d ’()&/-]+$/u.test(label) && !/^(?:we|i|other)\b/i.test(label);
  return fit && readsAsEnglish(label) && guard.trusts(label) ? inSentence(label, context) : undefined;
}

function gather(brief: Brief): Material {
  const guard = new Guard(brief);
  const context = PROSE_SLIDES.map((slide) => brief.texts[slide]?.slice(0, 4000) ?? '').join('\n');
  let lines: Line[] | undefined;
  const read = (): Line[] =>
    [
      ...brief.standout.flatMap((answer) => readLines(answer, 'standout', guard, context).slice(0, 1)),
      ...PROSE_SLIDES.flatMap((slide) => readLines(brief.texts[slide], slide, guard, context)),
    ].filter((line, index, all) => all.findIndex(({ text }) => text === line.text) === index);
  const described = [...brief.descriptorWords, ...brief.personality.map(({ key }) => key.replaceAll('_', '-'))];
  const town = readTown(brief.about.address);

  return {
    brief,
    guard,
    names: readNames(brief, guard),
    town: town && guard.allows(town) ? town : undefined,
    address: readAddress(brief, guard),
    groups: readGroups(brief, guard, context),
    services: brief.services.flatMap(({ key }) => SERVICES[key] ?? []).filter(({ practice }) => guard.allows(practice)),
    ownService: readOwnService(brief, guard, context),
    adjectives: [...new Set(described.map((word) => withoutStop(tidyLine(word)).toLowerCase()))].filter(
      (word) => ADJECTIVES.has(word) && guard.allows(word),
    ),
    slogan: readSlogan(brief, guard),
    keptPhrases: readKeptPhrases(brief, guard),
    // Reading the prose is most of the work, and a model's prompt and guards need none of it.
    get lines() {
      return (lines ??= read());
    },
    get purpose() {
      return readPurpose(this.lines.filter(({ slide }) => slide === 'inspiration'));
    },
  };
}

const gathered = new WeakMap<Brief, Material>();

/** Reads a brief once for all three of its boards. */
export function gatherMaterial(brief: Brief): Material {
  const material = gathered.get(brief) ?? gather(brief);
  gathered.set(brief, material);
  return material;
}
