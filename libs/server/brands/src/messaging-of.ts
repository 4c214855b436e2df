import { toMessaging, type Messaging, type Passage, type Styleguide } from '@brandwright/contracts';

/** What boards and versions both hold. */
export interface BrandContent {
  styleguide: Styleguide;
  passages: Passage[];
}

/** The API's view of a board's or a version's passages. */
export function messagingOf({ styleguide, passages }: BrandContent): Messaging {
  return toMessaging(passages, styleguide.people);
}
