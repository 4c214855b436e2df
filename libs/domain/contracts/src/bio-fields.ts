/** The optional fields of the person form, beside its notes. What is typed in one needs no reading, so it is used as it is. */
export const BIO_FIELDS = [
  { key: 'pronouns', label: 'Pronouns', example: '', choices: ['she', 'he', 'they'] },
  { key: 'joined', label: 'Year joined', example: '2019' },
  { key: 'earlier_work', label: 'Earlier work', example: 'a high school teacher for nine years' },
  { key: 'education', label: 'Degrees held', example: 'a BA in economics from Rice University' },
  { key: 'studying', label: 'Studying for', example: 'an MBA' },
  { key: 'languages', label: 'Languages spoken', example: 'Spanish and Portuguese' },
  { key: 'family', label: 'Family', example: 'married to Jane, with two children' },
  { key: 'interests', label: 'Interests', example: 'rowing and bread baking' },
] as const satisfies { key: string; label: string; example: string; choices?: string[] }[];

export type BioFields = Partial<Record<(typeof BIO_FIELDS)[number]['key'], string>>;
