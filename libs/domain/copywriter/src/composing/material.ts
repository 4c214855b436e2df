import type { Brief, Chosen, Fact } from '@brandwright/contracts';
import { readAddress, type Address } from '../facts/address';
import { readNames, type FirmNames } from '../facts/firm-name';
import { readFacts } from '../sheet/read-facts';
import { isUsable } from '../facts/reading';
import { Guard } from '../guard/guard';
import { NICHES } from '../phrasing/niches/all';
import type { Niche } from '../phrasing/niches/niche';
import { SERVICES } from '../phrasing/services/all';
import type { ServiceWording } from '../phrasing/services/wording';

type Choices = Pick<
  Brief,
  | 'values'
  | 'personality'
  | 'addressAs'
  | 'callToAction'
  | 'deviation'
  | 'brandingOpinion'
  | 'operatingModel'
  | 'about'
  | 'people'
>;

/** All that the composer may write from: the firm's usable facts, and what it chose from lists. No answer is in it. */
export interface Material extends Choices {
  guard: Guard;
  names: FirmNames;
  address: Address;
  /** Whether the firm says "I". */
  isOne: boolean;
  niche: Niche | undefined;
  services: (ServiceWording & Chosen)[];
  facts: Fact[];
  /** Marks typed beside a name that must not follow it, since they may have lapsed. */
  doubtedMarks: Fact[];
  /** The firm's facts of these kinds. Those that it confirmed come first, except where order matters. */
  all(...kinds: string[]): Fact[];
  one(kind: string): Fact | undefined;
}

const IN_ORDER = new Set(['step', 'strength', 'approach', 'process', 'problem', 'clients', 'stake']);

function gather(brief: Brief): Material {
  const { values, personality, addressAs, callToAction, deviation, brandingOpinion, operatingModel, about, people } =
    brief;
  const guard = new Guard(brief);
  const facts = readFacts(brief).facts.filter(isUsable);
  const rank = ({ kind, state }: Fact): number => Number(state !== 'confirmed' || IN_ORDER.has(kind));
  const all = (...kinds: string[]): Fact[] =>
    kinds.flatMap((kind) =>
      facts.filter((fact) => fact.kind === kind && !fact.personId).sort((first, second) => rank(first) - rank(second)),
    );
  const one = (kind: string): Fact | undefined => all(kind)[0];
  return {
    ...{ values, personality, addressAs, callToAction, deviation, brandingOpinion, operatingModel, about, people },
    guard,
    names: readNames(brief, guard),
    address: readAddress(brief, guard),
    isOne: one('voice')?.value === 'I',
    niche: one('audience') && NICHES.find(({ called }) => Object.keys(called)[0] === one('niche')?.value),
    services: brief.services.flatMap((chosen) => {
      const wording = Object.hasOwn(SERVICES, chosen.key) ? SERVICES[chosen.key] : undefined;
      // Its descriptions are all of management.
      const advising = chosen.key === 'investment' &&
        one('investing')?.value === 'advice' && { practice: 'investment advice', description: '' };
      return wording && guard.allows(wording.practice) ? { ...wording, ...chosen, ...advising } : [];
    }),
    facts,
    doubtedMarks: readFacts(brief).facts.filter((fact) => fact.kind === 'designation' && !isUsable(fact)),
    all,
    one,
  };
}

const gathered = new WeakMap<Brief, Material>();

/** Once for all three of a brief's boards. */
export function gatherMaterial(brief: Brief): Material {
  const material = gathered.get(brief) ?? gather(brief);
  gathered.set(brief, material);
  return material;
}
