import { ATTRIBUTES, STYLES, styleOf, type Attribute, type Brief } from '@brandwright/contracts';
import { best } from '../lists';

/** The higher attribute of each style, the best score first. */
export function leadingAttributes(scores: Brief['attributes']): Attribute[] {
  return STYLES.map((style) =>
    best(
      ATTRIBUTES.filter((attribute) => styleOf(attribute) === style),
      (attribute) => scores[attribute],
    ),
  ).sort((first, second) => scores[second] - scores[first]);
}

/** The attribute of the first board. */
export function firstAttribute(scores: Brief['attributes']): Attribute {
  return best(leadingAttributes(scores), (attribute) => scores[attribute]);
}
