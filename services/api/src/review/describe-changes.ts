import { isDeepStrictEqual } from 'node:util';
import { messagingOf, type BrandContent } from '@brandwright/brands';
import {
  COLOR_KEYS,
  LINK_KEYS,
  LINK_LABELS,
  listPassages,
  officesOf,
  printedName,
  printedPhones,
  type BrandChange,
  type Logo,
} from '@brandwright/contracts';

/** One part of a brand, as a reader would name it. */
interface Part extends Pick<BrandChange, 'label' | 'kind' | 'passage_id' | 'path'> {
  values: string[];
}

const text = (label: string, ...lines: string[]): Part => {
  const joined = lines.filter(Boolean).join('\n');
  return { label, kind: 'text', values: joined ? [joined] : [] };
};
const pictures = (label: string, values: string[]): Part => ({ label, kind: 'pictures', values });

/** A JPG carries the ground on which its logo is visible. */
const logoPicture = (logo: Logo): string => logo.jpg.url;

function partsOf(content: BrandContent): Map<string, Part> {
  const { styleguide } = content;
  const { about, fonts, people, links = {}, buttonStyle } = styleguide;
  const [main, ...branches] = officesOf(styleguide);
  const look: Part[] = [
    pictures('Logo', styleguide.logos.slice(0, 1).map(logoPicture)),
    { label: 'Color palette', kind: 'colors', values: COLOR_KEYS.map((key) => styleguide.colors[key]) },
    text('Typography', `${fonts.heading.family} with ${fonts.body.family}`),
    pictures(
      'Imagery',
      styleguide.images.map(({ url }) => url),
    ),
    pictures(
      'Patterns',
      styleguide.patterns.map(({ link }) => link),
    ),
    text('Icons', styleguide.icons.map(({ label }) => label).join(', ')),
    text('Buttons', buttonStyle.name),
    text('Firm details', about.firm_name, main.name, about.address, about.phone, about.website),
    text('Other offices', ...branches.flatMap(({ name, address, phone }) => [name, address, phone])),
    text('Team', ...people.map((person) => [printedName(person), person.title].filter(Boolean).join(', '))),
    text('Social profiles', ...styleguide.socials.map(({ url }) => url)),
    text('Links', ...LINK_KEYS.map((key) => (links[key] ? `${LINK_LABELS[key]}: ${links[key]}` : ''))),
    text('Disclosure', styleguide.disclosure),
  ];
  return new Map([
    ...look.map((part) => [part.label, part] as const),
    ...people.flatMap((person) => {
      const { id, name, email, address, socials, image } = person;
      const reach = [...printedPhones(person), email, address, ...socials.map(({ url }) => url)];
      return [
        [`contact ${id}`, text(`${name}: contact`, ...reach)] as const,
        [`photo ${id}`, pictures(`${name}: photo`, image ? [image.url] : [])] as const,
      ];
    }),
    ...listPassages(messagingOf(content)).map(
      ({ id, path, label, text: words }) => [id, { ...text(label, words), passage_id: id, path }] as const,
    ),
  ]);
}

/** Every part that differs, in the order of a style guide. */
export function describeChanges(earlier: BrandContent, later: BrandContent): BrandChange[] {
  const [was, is] = [partsOf(earlier), partsOf(later)];
  return [...new Map([...was, ...is])].flatMap(([key, { values, ...part }]) => {
    const [before, after] = [was.get(key)?.values ?? [], is.get(key)?.values ?? []];
    return isDeepStrictEqual(before, after) ? [] : [{ ...part, before, after }];
  });
}
