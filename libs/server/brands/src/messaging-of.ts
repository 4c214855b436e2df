import { listPassages, toMessaging, type Messaging, type Passage, type Styleguide } from '@brandwright/contracts';

/** What boards and versions both hold. */
export interface BrandContent {
  styleguide: Styleguide;
  passages: Passage[];
}

/** The API's view of a board's or a version's passages. */
export function messagingOf({ styleguide, passages }: BrandContent): Messaging {
  return toMessaging(passages, styleguide.people);
}

/** What may leave the firm, in a kit or behind a link: the copy as it stands, and nothing of how it came to be. */
export function publicContent(content: BrandContent): { styleguide: Styleguide; messaging: Messaging } {
  const people = content.styleguide.people.map((person) => ({ ...person, bio: '' }));
  const passages = listPassages(messagingOf(content)).map(({ id, text, author }) => ({ id, text, author, facts: [] }));
  return {
    styleguide: { ...content.styleguide, people },
    messaging: { ...toMessaging(passages, people), origins: {} },
  };
}
