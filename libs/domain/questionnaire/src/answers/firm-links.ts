import { LINK_KEYS, type LinkKey } from '@brandwright/contracts';
import { asRecord, asString, type Answers } from './read';

/** The addresses of the firm's own pages, as typed. */
export function readLinks(answers: Answers): Record<LinkKey, string> {
  const stored = asRecord(answers.links);
  return Object.fromEntries(LINK_KEYS.map((key) => [key, asString(stored[key])])) as Record<LinkKey, string>;
}

/** The answers with one of those addresses changed. */
export function withLink(answers: Answers, key: LinkKey, address: string): Answers {
  return { ...answers, links: { ...asRecord(answers.links), [key]: address } };
}
