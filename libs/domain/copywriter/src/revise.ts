import type { ModelWording, Passage, Wording } from '@brandwright/contracts';

const wordingOf = ({ text, author, facts }: Wording): Wording => ({ text, author, facts });

function change(passages: Passage[], id: string, changed: (passage: Passage) => Passage): Passage[] {
  return passages.map((passage) => (passage.id === id ? changed(passage) : passage));
}

/** What was replaced can be taken back. A person's own words outlast any number of rewrites. */
function replaced(passage: Passage, wording: Wording): Passage {
  const { other } = passage;
  const holdsOwnWords = other?.author === 'user' && other.text !== wording.text && passage.author !== 'user';
  const before = holdsOwnWords ? other : { ...wordingOf(passage), doubts: [] };
  return { ...passage, ...wordingOf(wording), kept: true, other: wording.text === passage.text ? other : before };
}

/** The passages with one wording that a person typed, asked for or chose. */
export function withRevision(passages: Passage[], id: string, wording: Wording): Passage[] {
  const tagline = passages.find((passage) => passage.id === 'tagline');
  const option = passages.find((passage) => passage.id.startsWith('taglineOptions.') && passage.text === wording.text);
  if (id !== 'tagline' || !tagline || !option) return change(passages, id, (passage) => replaced(passage, wording));
  // Choosing an option as the tagline makes the old tagline an option, so that neither is lost.
  const swapped = change(passages, id, () => ({ ...option, id, kept: true }));
  return change(swapped, option.id, () => ({ ...tagline, id: option.id, kept: true }));
}

/** The passages with a model's wording waiting for a yes. */
export function withQuestion(passages: Passage[], { id, ...other }: ModelWording): Passage[] {
  return change(passages, id, (passage) => ({ ...passage, other }));
}

/** The passages after a person has chosen one's present wording. Only a wording that was waiting for a yes is dropped. */
export function withoutOther(passages: Passage[], id: string, declined: string): Passage[] {
  return change(passages, id, ({ other, ...passage }) => ({
    ...passage,
    kept: true,
    ...(other && (other.text !== declined || other.doubts.length === 0) && { other }),
  }));
}

/** The passages with a model's draft on those that nobody has touched: in place if it passed, and waiting if in doubt. */
export function withModelCopy(passages: Passage[], written: ModelWording[]): Passage[] {
  return passages.map((passage) => {
    const draft = written.find(({ id }) => id === passage.id);
    if (!draft || passage.kept || draft.text === passage.text) return passage;
    const { id, ...other } = draft;
    if (draft.doubts.length > 0) return { ...passage, other };
    return { id, ...wordingOf(draft), other: { ...wordingOf(passage), doubts: [] } };
  });
}

/** Adds the website's pages from `composed` to passages that have none, and changes nothing else. */
export function withWebsite(passages: Passage[], composed: Passage[]): Passage[] {
  const isPage = ({ id }: Passage): boolean => id.startsWith('website.');
  if (passages.some((passage) => isPage(passage) && !passage.setAside)) return passages;
  // Edits that were set aside when the firm had no website copy return with their pages.
  const pages = composed.filter(isPage).map((page): Passage => {
    const { setAside, ...passage } = passages.find(({ id }) => id === page.id) ?? page;
    return passage;
  });
  return [...passages.filter(({ id }) => !pages.some((page) => page.id === id)), ...pages];
}
