import { findPhoneNumbersInText } from 'libphonenumber-js';
import { markup, type Content } from './html';

/** A run of what was typed as a phone. It has a `url` if it is a whole number that can be called. */
interface PhonePart {
  text: string;
  url?: string;
}

const FAX_BEFORE = /\bf(?:ax)?\W*$/i;
const FAX_AFTER = /^\s*(?:\(f(?:ax)?\)|fax\s*$)/i;

/** A number without a country code is read as American. An extension is not dialled, as phones disagree on how. */
export function phoneParts(phone: string): PhonePart[] {
  // The parser would take what follows a comma for an extension.
  return phone.split(/([,;|])/).flatMap((piece) => {
    const parts: PhonePart[] = [];
    let end = 0;
    for (const { number, startsAt, endsAt } of findPhoneNumbersInText(piece, 'US')) {
      const before = piece.slice(end, startsAt);
      if (FAX_BEFORE.test(before) || FAX_AFTER.test(piece.slice(endsAt))) continue;
      parts.push({ text: before }, { text: piece.slice(startsAt, endsAt), url: `tel:${number.number}` });
      end = endsAt;
    }
    return [...parts, { text: piece.slice(end) }];
  });
}

/** The phone as it was typed, with a link on each number in it. */
export function phoneLinks(phone: string, attributes: Content = ''): Content {
  return phoneParts(phone).map(({ text, url }) => (url ? markup`<a href="${url}"${attributes}>${text}</a>` : text));
}
