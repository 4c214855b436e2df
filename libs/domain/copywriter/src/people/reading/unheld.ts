import { withArticle } from '@brandwright/english';
import { credentialsIn } from '../words/learning';
import { studyingFor } from './frames/credentials';
import type { Notes } from './notes';
import { DOUBTS, said, type Said } from './said';

type Standings = Notes['standings'];

function asFormerlyHeld(name: string): string {
  if (name.startsWith('Series')) return `the ${name} license`;
  if (name.endsWith('license')) return withArticle(name);
  return /^(?:CPA|RN|PE|MD|DDS|notary)$/.test(name)
    ? withArticle(`${name} license`)
    : name === 'CDL'
      ? 'a CDL'
      : `the ${name} designation`;
}

/** Nothing may say that a credential is held, if any part of the notes says that it is not. */
export function withStanding(found: Said, standings: Standings): Said | undefined {
  const name = credentialsIn(found.value).find((each) => standings.has(each));
  const standing = standings.get(name ?? '');
  const isNotOwn = found.kind === 'relative' || found.kind === 'family' || /\b(?:CPA|law) firm/.test(found.value);
  if (!name || isNotOwn || standing === 'examined') return found;
  if (standing === 'denied') return undefined;
  // A job that is told as past stays true when its license has gone.
  if (standing === 'lapsed' && found.kind === 'earlier_work' && / years\b/.test(found.value)) return found;
  if (standing === 'lapsed') return said('lapsed', asFormerlyHeld(name), DOUBTS.lapsed);
  // A passed exam alone would read as if the mark were held.
  if (found.value === 'has passed the CFP® exam')
    return { ...found, value: `${found.value} and is working toward certification` };
  if (found.kind === 'studying') return found;
  if (found.kind !== 'education' && found.kind !== 'credential') return { ...found, doubt: DOUBTS.unfinished };
  const goal = /^(?:holds|earned) (an? .+?)(?: in \d{4})?$/.exec(found.value)?.[1] ?? name;
  return said(
    'studying',
    studyingFor(goal),
    found.doubt ?? (!/^(?:MBA|master’s|CFP)$/.test(name) && DOUBTS.unfinished),
  );
}

/** Whether a finished sentence names a credential that the notes say is not held, and does not say so itself. */
export function overstates(sentence: string, standings: Standings): boolean {
  const saysUnderWay = /pursu|study|completing|finishing|enrolled in|preparing|candidate|working|coursework|exam/.test(
    sentence,
  );
  return credentialsIn(sentence).some((name) => {
    const standing = standings.get(name) ?? 'examined';
    return standing !== 'examined' && !(standing === 'unfinished' && saysUnderWay);
  });
}
