import type { LinkKey, PrefillSuggestion } from '@brandwright/contracts';
import { websiteUrl } from '@brandwright/questionnaire';
import { suggest, type Line } from '../outline';
import type { Link } from '../page';

const PROFILES = {
  linkedin: /^https?:\/\/(?:\w+\.)?linkedin\.com\/company\/[^/?#]+/i,
  twitter: /^https?:\/\/(?:www\.)?(?:twitter|x)\.com\/\w+(?=\/?(?:$|\?))/i,
  facebook: /^https?:\/\/(?:\w+\.)?facebook\.com\/(?:profile\.php\?id=\d+|[\w.-]+(?=\/?(?:$|\?)))/i,
  youtube: /^https?:\/\/(?:www\.)?youtube\.com\/(?:@|c\/|channel\/|user\/)[^/?#]+/i,
};
/** Buttons for sharing, and the profiles that a site's template came with. */
const NO_PROFILE = /\/@?(?:share|sharer(?:\.php)?|intent|home|wix\w*|squarespace|wordpress\w*|godaddy|fmgsuite)$/i;

const DOCUMENTS: Record<LinkKey, RegExp> = {
  form_crs: /\bCRS\b|relationship summary|ADV,? part 3/i,
  form_adv: /\bADV\b(?!,? (?:part )?(?:3|2B))|(?:firm|disclosure) brochure/i,
  privacy: /^(?:our )?privacy(?: policy| notice| statement)?\W*$/i,
  client_login: /\bclient (?:log ?in|portal|access)|account (?:access|log ?in|view)|^(?:log|sign) ?in$/i,
  scheduler: /\b(?:schedule|book|call|meeting|consultation|chat)\b/i,
};
const BOOKING =
  /calendly|acuityscheduling|oncehub|savvycal|youcanbook|\bcal\.com|meetings\.hubspot|\/(?:schedul|book)/i;

/** The firm's profiles, documents and portals. Where a source gives two for one, we cannot tell which is the firm's. */
export function readLinks(lines: Line[]): PrefillSuggestion[] {
  const links = lines.flatMap((line) => line.links.map((link) => ({ ...link, line })));
  function only(place: string, addressOf: (link: Link) => string | false | undefined): PrefillSuggestion[] {
    const found = links.flatMap((link) => {
      const address = addressOf(link);
      const text = (link.line.page && link.text) || link.line.text || link.url;
      return address ? suggest(place, address, { text: text.length > 200 ? link.url : text, line: link.line }) : [];
    });
    const distinct = new Set(
      found.map(({ value }) =>
        String(value)
          .toLowerCase()
          .replace(/^\w+:\/\/(?:www\.)?|\/$/g, ''),
      ),
    );
    return distinct.size === 1 ? found.slice(0, 1) : [];
  }

  const profiles = Object.entries(PROFILES).flatMap(([network, form]) =>
    only(`socials.${network}`, ({ url }) => {
      const profile = form.exec(url)?.[0];
      return profile && !NO_PROFILE.test(profile) && profile;
    }),
  );
  const documents = Object.entries(DOCUMENTS).flatMap(([key, words]) =>
    only(`about.${key}`, ({ text, url }) => {
      const isReal =
        /^http/.test(url) &&
        websiteUrl(url) &&
        !/#$|^\w+:\/\/[^/]*(?:google\.com\/privacy|policies\.google|sec\.gov\/?$)/.test(url);
      return words.test(text) && (key !== 'scheduler' || BOOKING.test(url)) && !!isReal && url;
    }),
  );
  return [...profiles, ...documents];
}
