import { z } from 'zod';

const text = z.string();
const titled = z.object({ title: text, text });

/** All the text meant for the firm's clients, and nothing else. It is a view of the passages. */
export const copySchema = z.object({
  tagline: text,
  /** Alternatives to the tagline. */
  taglineOptions: z.array(text),
  headline: text,
  subheadline: text,
  /** A button's label. */
  callToAction: text,
  mission: text,
  vision: text,
  positioning: text,
  valueProposition: text,
  elevatorPitch: text,
  pillars: z.array(titled),
  values: z.array(titled),
  voice: z.object({ summary: text, traits: z.array(titled.extend({ example: text })) }),
  audience: text,
  boilerplate: text,
  social: z.object({ linkedin: text, twitter: text, facebook: text }),
  launchPosts: z.array(z.object({ headline: text, caption: text })),
  bios: z.array(z.object({ person_id: text, name: text, short: text, long: text })),
  /** Home, About, Services and Contact on the Professional plan, and otherwise empty. */
  website: z.array(z.object({ title: text, headline: text, intro: text, sections: z.array(titled) })),
});
export type Copy = z.infer<typeof copySchema>;

export const COPY_SOURCES = ['model', 'composer'] as const;

const wordingSchema = z.object({
  text,
  author: z.enum([...COPY_SOURCES, 'user']),
  /** The ids of the facts that it rests on. A slide's key alone stands for that slide's answer. */
  facts: z.array(text),
});
export type Wording = z.infer<typeof wordingSchema>;

const passageSchema = wordingSchema.extend({
  /** Names what it is about and never a position: `mission`, `values.trust.text`, `bios.PERSON_ID.long`. */
  id: text,
  /** A person typed, asked for or chose this wording, so nothing replaces it unasked. */
  kept: z.boolean().optional(),
  /** A kept wording whose subject has left the answers. It is in no copy, and returns when its subject does. */
  setAside: z.boolean().optional(),
  /** The wording that this one replaced, or a model's that waits for the firm's yes to the sentences in `doubts`. */
  other: wordingSchema.extend({ doubts: z.array(z.object({ sentence: text, reason: text })) }).optional(),
});
export type Passage = z.infer<typeof passageSchema>;

/** What a model wrote for the passage `id`, once it has been checked. Without doubts, it passed. */
export type ModelWording = NonNullable<Passage['other']> & { id: string };

export const messagingSchema = z.object({
  /** `model` as soon as a model wrote any of it. */
  source: z.enum(COPY_SOURCES),
  copy: copySchema,
  /** By a passage's path in `copy`, the keys of the slides whose answers it came from. */
  origins: z.record(text, z.array(text)),
  /** The record, of which the other fields are views. */
  passages: z.array(passageSchema),
});
export type Messaging = z.infer<typeof messagingSchema>;
