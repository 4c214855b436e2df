/** The file that every kit holds for its compliance officer. */
export const PACKET_ID = 'compliance-packet';

/** The zip of all the others. */
export const BUNDLE_ID = 'bundle';

/** The pieces of a kit that print the disclosure, or say where to find it, by the ids of their files. */
export const DISCLOSURE_FILES = {
  guide: /^style-guide-/,
  bios: /^bio-/,
  signatures: /^signature-/,
  presentation: /^presentation-/,
  messaging: /^messaging-/,
  captions: /^captions-/,
  profiles: /^profile-texts-/,
  website: /^website-zip$/,
  letterhead: /^letterhead-/,
  card: /^business-card-(.*-pdf|back-png)$/,
};
