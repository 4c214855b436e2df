import { asRecord, asString, readEntries, readInputs, SLIDES, type Entry } from '@brandwright/questionnaire';
import isEqual from 'fast-deep-equal';
import { keepBothTexts, mergeText } from './merge-text';

export type Side = 'mine' | 'theirs' | 'both';
type Versions<Value = unknown> = [base: Value, mine: Value, theirs: Value];

export interface MergedValue {
  value: unknown;
  /** Whether both changed the same thing, so that the side to keep made a difference. */
  clashed: boolean;
}

// Places are written as paths in which an item of a list is `*`. All else is taken whole: half of
// one phone number, picture or fact and half of another would be true of nobody.
const PARAGRAPHS = /^(\w+|feedback\/.+|people\/\*\/bio|existing_assets\/designElements)$/;
const LINES = /^(\w+\/line|existing_assets\/slogan|people\/\*\/bio_fields\/\w+)$/;
const RECORDS = /^(people\/\*(\/bio_fields)?|offices\/\*)$/;

const each = <Value>(versions: Versions, read: (value: unknown) => Value): Versions<Value> => [
  read(versions[0]),
  read(versions[1]),
  read(versions[2]),
];

/** A form stores an empty text for each field beside the one that was filled in, which is no change. */
export const isSame = (first: unknown, second: unknown): boolean => isEqual(first ?? '', second ?? '');

function mergeFields(
  records: Versions<Record<string, unknown>>,
  placeOf: (key: string) => string,
  keep: Side,
): { fields: [string, unknown][]; clashed: boolean } {
  const keys = [...new Set([...Object.keys(records[2]), ...Object.keys(records[1])])];
  const merged = keys.map((key) => {
    const values = each(records, (record) => asRecord(record)[key]);
    return { key, ...mergeValue(placeOf(key), values, keep) };
  });
  return {
    fields: merged.flatMap(({ key, value }) => (value === undefined ? [] : [[key, value]])),
    clashed: merged.some(({ clashed }) => clashed),
  };
}

/** Three inputs line by line, choices one by one while they stay within their number, and profiles by network. */
function mergeEntries(place: string, versions: Versions, keep: Side): MergedValue | null {
  const slide = SLIDES.find(({ key }) => key === place);
  if (slide?.kind !== 'inputs' && slide?.kind !== 'choice' && place !== 'people/*/socials') return null;
  if (!Array.isArray(versions[1]) || !Array.isArray(versions[2])) return null;
  const read = (value: unknown): Entry[] =>
    slide?.kind === 'inputs' ? readInputs({ [place]: value }, slide) : readEntries(value);
  const records = each(versions, (list) => Object.fromEntries(read(list).map(({ key, value }) => [key, value])));
  const { fields, clashed } = mergeFields(records, () => `${place}/line`, keep);
  if (slide?.kind === 'choice' && fields.length > (slide.maximum ?? Infinity)) return null;
  return { value: fields.map(([key, value]) => ({ key, value })), clashed };
}

function mergeProse(versions: Versions<string>, separator: string, keep: Side): MergedValue {
  const merged = mergeText(...versions);
  if (merged !== null) return { value: merged, clashed: false };
  const [, mine, theirs] = versions;
  return { value: keep === 'both' ? keepBothTexts(...versions, separator) : { mine, theirs }[keep], clashed: true };
}

/** Joins two changes to one answer as far as they can be joined. Where they cannot, and both cannot stand, mine does. */
export function mergeValue(place: string, versions: Versions, keep: Side): MergedValue {
  const [base, mine, theirs] = versions;
  if (isEqual(base, mine)) return { value: theirs, clashed: false };
  if (isSame(base, theirs) || isSame(mine, theirs)) return { value: mine, clashed: false };
  if (isSame(base, mine)) return { value: theirs, clashed: false };

  if (typeof mine === 'string' && typeof theirs === 'string' && (PARAGRAPHS.test(place) || LINES.test(place))) {
    return mergeProse(each(versions, asString), PARAGRAPHS.test(place) ? '\n' : ' ', keep);
  }
  if (RECORDS.test(place) && asRecord(mine) === mine && asRecord(theirs) === theirs) {
    const { fields, clashed } = mergeFields(each(versions, asRecord), (key) => `${place}/${key}`, keep);
    return { value: Object.fromEntries(fields), clashed };
  }
  const whole = { mine, theirs, both: mine ?? theirs }[keep];
  return mergeEntries(place, versions, keep) ?? { value: whole, clashed: true };
}
