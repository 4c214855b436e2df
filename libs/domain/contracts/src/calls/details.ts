import { z } from 'zod';
import { BIO_FIELDS } from '../bio-fields';
import type { CallTable } from '../call';
import { factSheetSchema } from '../facts';
import { idSchema, lineSchema, nameSchema, textSchema } from '../fields';
import { LINK_KEYS } from '../firm-details';
import { LIMITS } from '../limits';
import { fileLinkSchema, linksSchema, officeSchema, personSchema } from '../styleguide';
import { brandSchema } from './brands';
import { brandChangeSchema } from './studio';

const key = z.string().regex(/^[\w-]{1,64}$/, 'must be up to 64 letters, digits, hyphens and underscores');
const [line, link, address] = [lineSchema(), lineSchema(2000), textSchema(1000)];
const prose = textSchema(LIMITS.detailCharacters);
const atMost = (count: number): [number, string] => [count, `must have at most ${count} items`];

const socials = z.array(z.object({ key: line, value: link })).max(...atMost(10));
const bioKey = z.enum(BIO_FIELDS.map((field) => field.key));

/** What is left out stays as it is for a known person, and is empty for a new one. */
const sentPerson = z
  .object({
    id: key.nullable(),
    title: line,
    designations: line,
    email: lineSchema(254),
    phone: line,
    phone_label: lineSchema(40),
    phones: z
      .array(z.object({ label: lineSchema(40).default(''), number: line }))
      .max(...atMost(LIMITS.personPhones - 1)),
    office_id: line.nullable(),
    address,
    socials,
    bio: prose,
    bio_fields: z.partialRecord(bioKey, prose),
    image: z.object({ url: link, file: line.default('') }).nullable(),
  })
  .partial()
  .extend({ name: nameSchema });

const correction = z.object({
  kind: z.string(),
  personId: z.string().nullable(),
  value: z.string(),
  quote: z.string(),
  slide: z.string(),
  use: z.boolean(),
});

const detailsChangeSchema = z
  .object({
    about: z.object({ firm_name: nameSchema, website: link, address, phone: line }).partial(),
    offices: z
      .array(z.object({ id: key.nullable(), name: line, address, phone: line }).partial())
      .min(1, 'must have at least one office')
      .max(...atMost(LIMITS.offices)),
    people: z.array(sentPerson).max(...atMost(LIMITS.people)),
    socials,
    disclosure: prose,
    /** An empty address removes its link. */
    links: z.partialRecord(z.enum(LINK_KEYS), link.nullable()),
    /** All of the firm's corrections, by a fact's id. */
    facts: z.record(z.string(), correction),
    /** The number or the id of the version that the change was made from. */
    base_version: z.union([z.int32().min(0), idSchema], 'must be the number or the id of a version').nullable(),
  })
  .partial();
export type DetailsChange = z.output<typeof detailsChangeSchema>;

const entries = z.array(z.object({ key: z.string(), value: z.string() }));

const firmDetailsSchema = z.object({
  about: z.object({ firm_name: z.string(), website: z.string(), address: z.string(), phone: z.string() }),
  offices: z.array(officeSchema),
  people: z.array(
    personSchema.extend({
      socials: entries,
      bio_fields: z.partialRecord(bioKey, z.string()),
      image: fileLinkSchema.nullable(),
    }),
  ),
  socials: entries,
  /** The firm's own, without what its parent requires. */
  disclosure: z.string(),
  links: linksSchema,
  facts: z.record(z.string(), correction),
});
export type FirmDetails = z.infer<typeof firmDetailsSchema>;

/** Something that Settings has differently from the brand. `value` is what Settings has. */
const offerSchema = z.object({
  kind: z.enum(['firm_name', 'name', 'email', 'departure']),
  person_id: z.string().nullable(),
  value: z.string(),
  message: z.string(),
});
export type DetailsOffer = z.infer<typeof offerSchema>;

export const detailCalls = {
  'GET /v1/brands/:brandId/details': {
    summary: "A brand's details, in the shape that changes them, and the changes that Settings suggests",
    response: firmDetailsSchema.extend({
      /** 0 before Submit. */
      version: z.number(),
      /** What the parent firm adds to the disclosure. */
      required_disclosure: z.string(),
      offers: z.array(offerSchema),
    }),
  },
  'POST /v1/brands/:brandId/details': {
    summary: "Change a brand's details. After Submit that makes a version and a kit. A stale base_version gives 409",
    body: detailsChangeSchema,
    response: brandSchema,
  },
  'POST /v1/brands/:brandId/details/preview': {
    summary: "What a change of a submitted brand's details would alter. The brand stays as it is",
    body: detailsChangeSchema,
    response: z.object({
      changes: z.array(brandChangeSchema),
      files: z.array(
        z.object({
          id: z.string(),
          label: z.string(),
          folder: z.string(),
          change: z.enum(['added', 'changed', 'removed']),
        }),
      ),
      /** What only the firm can put right. */
      notices: z.array(z.string()),
    }),
  },
  'POST /v1/brands/:brandId/details/facts': {
    summary: "The facts that a submitted brand's copy would rest on after a change of its details",
    body: detailsChangeSchema,
    response: factSheetSchema,
  },
} satisfies CallTable;
