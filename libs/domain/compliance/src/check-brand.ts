import {
  listPassages,
  type Finding,
  type Messaging,
  type Person,
  type Styleguide,
  type TextKind,
} from '@brandwright/contracts';
import { checkText, type CheckOptions } from './check-text';

interface Passage {
  /** A passage's own id, or one that starts with `styleguide.` and names a person by theirs. */
  passage_id: string;
  /** A passage's own path within the copy, or one that starts with `styleguide.`. */
  path: string;
  label: string;
  text: string;
}

export type BrandFinding = Finding & Passage;

export interface CheckedBrand {
  styleguide: Pick<Styleguide, 'about' | 'disclosure'> & {
    people: Pick<Person, 'id' | 'name' | 'title' | 'designations'>[];
  };
  messaging: Pick<Messaging, 'copy' | 'passages'>;
}

function listDetails({ about, people, disclosure }: CheckedBrand['styleguide']): (Passage & { kind: TextKind })[] {
  const at = (path: string): Pick<Passage, 'passage_id' | 'path'> => ({ passage_id: path, path });
  return [
    { ...at('styleguide.about.firm_name'), label: 'Firm name', text: about.firm_name, kind: 'name' },
    ...people.flatMap((person, index) =>
      (['name', 'title', 'designations'] as const).map((field) => ({
        passage_id: `styleguide.people.${person.id}.${field}`,
        path: `styleguide.people.${index}.${field}`,
        label: `${person.name}: ${field}`,
        text: person[field],
        kind: field === 'name' ? ('copy' as const) : field,
      })),
    ),
    { ...at('styleguide.disclosure'), label: 'Disclosure', text: disclosure, kind: 'disclosure' },
  ];
}

/**
 * Every finding in a brand's copy, name, titles, designations and disclosure. Spans count within `text`.
 * It asks for no BrokerCheck link, since the kit's website adds one to every page.
 */
export function checkBrand(
  { styleguide, messaging }: CheckedBrand,
  options: Omit<CheckOptions, 'kind'>,
): BrandFinding[] {
  return [
    ...listPassages(messaging).flatMap(({ id, path, label, text }) =>
      checkText(text, options).map((finding) => ({ ...finding, passage_id: id, path, label, text })),
    ),
    ...listDetails(styleguide).flatMap(({ kind, ...passage }) =>
      // The list of words to avoid is about copy: a name or a required disclosure cannot be reworded.
      checkText(passage.text, { operatingModel: options.operatingModel, kind }).map((finding) => ({
        ...finding,
        ...passage,
      })),
    ),
  ];
}
