const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join('|'), 'i');

/** What a heading or a page's address announces. The first that matches counts. */
const TOPICS = {
  // Nothing under one of these is the firm describing itself as it is today.
  foreign: anyOf(
    'testimonial|\\breviews$|clients? (?:say|are saying|stor)|kind words|love notes|case stud|success stor|hypothetical',
    '\\bblog|^(?:latest|recent|featured) |^(?:news|insights?|articles|resources|events|podcasts?|perspectives|commentary|resource cent)|helpful content|newsletter|in the (?:news|media|press)',
    'in memor|remembering|alumni|advisory (?:board|council)|(?:strategic|professional|trusted|outside|our) (?:partners|network|alliances)|custodians?$',
    '^careers|join (?:our|the) team|hiring|open (?:roles|positions)|privacy|terms of|cookie',
  ),
  refused:
    /(?:we|I) (?:do not|don’t|won’t|will not|never|are not|aren’t)|we’re not|I’m not|\bnot (?:a (?:good )?fit|for\b|included|offered)|isn’t/i,
  legal: /disclosure|disclaimer|^legal|important information/i,
  fees: /\bfees?\b(?![- ](?:only|based))|pricing|\bcosts?\b|(?:we|I)(?:’re|’m| are| am| get) (?:paid|compensated)|what (?:we|I) charge/i,
  story: anyOf(
    '(?:our|my) (?:story|history|beginnings?|roots|why)\\b|^history|^(?:our )?(?:heritage|founding)$|the story (?:of|behind)|origin',
    '(?:why|how) (?:I|we|it|this firm|the firm) (?:all )?(?:started|began|founded|built|opened|exists?|came|got (?:here|started)|do this)',
  ),
  importance: /why (?:it|this|that|planning|getting (?:it|this) right) matters|at stake/i,
  difference: anyOf(
    'different|difference|sets? \\w+ apart|^why (?:us|me|choose|work with|hire|clients choose|families choose)',
    '^why (?!(?:do|does|is|are|should|you|not|now|it|we|I)\\b|.*matters?$)\\S+(?: \\S+){0,3}$',
    '(?:our|my) (?:approach|philosophy|promises?|commitment)|what (?:we|I) believe',
  ),
  clients: anyOf(
    'whom? (?:do )?(?:we|I|you) (?:\\w+ )?(?:serve|help|work)|who (?:it’s|this is|we’re|we are) for',
    '^(?:our|my) clients$|ideal client|(?:clients|people|families) (?:we|I) (?:serve|help|work)|(?:good|right) fit',
  ),
  problems: anyOf(
    'how (?:we|I) (?:can )?help|sounds? (?:familiar|like you)|(?:problems|challenges) (?:we|I|you)|common (?:challenges|concerns)',
    '(?:when|why) (?:people|clients|families) (?:call|come)|questions (?:we|I) (?:help|answer|hear)',
  ),
  benefits:
    /^imagine|what changes|what you(?:’ll| will)? gain|^(?:the )?benefits|a year (?:in|from|later|with)|life (?:after|with)/i,
  process: anyOf(
    '^(?:(?:our|my|the) )(?:\\S+ ){0,3}process|^process$|how (?:it|we|I) (?:works?|goes)$|what to expect|getting started|working (?:together|with (?:us|me))',
    '(?:first|next|three|four|five|simple) steps$|what happens (?:next|first)',
  ),
  features: /what(?:’s| is) included|what you(?:’ll| will)? (?:get|receive)|(?:every|each) client (?:gets|receives)/i,
  subjects: /expertise|specialt|areas of focus|topics/i,
  services:
    /^(?:(?:our|my|advisory|planning) )*(?:services|solutions|offerings|capabilities)\b|^work with (?:us|me)$|what (?:we|I) (?:do|offer)$/i,
  values:
    /^(?:(?:our|my|core|guiding) )*(?:values|principles)$|what (?:we|I) (?:value|stand for)|what guides (?:us|me)/i,
  team: /\bteam\b|our (?:people|advis[oe]rs|staff)|leadership|^meet\b|about me/i,
  contact: /contact|get in touch|visit us|find us|locations?$|offices?$/i,
};

export type Topic = keyof typeof TOPICS;

/** The topic of a heading, if it has one that we know. */
export function topicOf(heading: string): Topic | undefined {
  const words = heading.replaceAll("'", '’').replace(/[.:?!]$/, '');
  return (Object.keys(TOPICS) as Topic[]).find((topic) => TOPICS[topic].test(words));
}

/** Form ADV prescribes its headings. Their numbers are no guide, since the supplement starts again from 1. */
const PARTS = {
  business: /^advisory business/i,
  fees: /^fees? (?:and|&) compensation/i,
  clients: /^types? of clients/i,
  affiliations: /^other financial industry/i,
  background: /^education(?:al)?(?: background)? (?:and|&) business/i,
  other: anyOf(
    '^(?:summary of )?material changes|^table of contents|^performance[- ]based fees|^methods of analysis|^disciplinary information',
    '^code of ethics|^brokerage practices|^review of accounts|^client referrals|^custody$|^investment discretion|^voting client',
    '^financial information$|^requirements for state|^other business activit|^additional compensation|^supervision$',
  ),
};
const ITEM = /^item \d{1,2}\b[\s.:–—-]*/i;
const SUPPLEMENT = /^(?:form adv\W+)?(?:part 2b\b|brochure supplement)/i;

export type Part = keyof typeof PARTS | 'cover' | 'supplement';

/** The part of a Form ADV brochure that this line opens, if it opens one. */
export function partOf(line: string): Part | undefined {
  if (line.length > 110 || /[.,;]$/.test(line)) return undefined;
  const title = line.replace(ITEM, '');
  if (SUPPLEMENT.test(title)) return 'supplement';
  if (/^cover page/i.test(title)) return 'cover';
  if (/^\p{Ll}/u.test(title)) return undefined;
  const known = (Object.keys(PARTS) as (keyof typeof PARTS)[]).find((part) => PARTS[part].test(title));
  return known ?? (ITEM.test(line) ? (/^item 1\b/i.test(line) ? 'cover' : 'other') : undefined);
}
