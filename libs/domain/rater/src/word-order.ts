/** Only the words whose neighbours English is strict about have a class. Any other is `open`. */
const CLASSES = {
  article: 'a an the my our your their every',
  of: 'of into than from',
  preposition: 'for with at on in by about',
  to: 'to',
  subject: 'i we he she they',
  object: 'me us him them',
  pronoun: 'you it',
  and: 'and or but because',
  helper: `is are was were am has had does did would can could should don't dont doesn't doesnt didn't didnt
    can't cant won't wont isn't isnt wasn't wasnt`,
  joined: `i'm im i've ive i'd i'll we're we've we'll we'd they're theyre they've they'll you're you've you'll he's she's
    it's that's thats there's theres`,
  asking: 'who what when where how why which if',
  verb: `do have get got go went come came know knew want think thought make made take took tell told say said see saw give gave
    keep kept sit sat find found bring ask sell sold explain believe understand be been meet met put spent lost`,
  not: 'not never',
} as const;
type Class = keyof typeof CLASSES | 'open' | 'noun' | 'past' | 'edge';

const CLASS_OF = new Map(
  Object.entries(CLASSES).flatMap(([name, words]) => words.split(/\s+/).map((word) => [word, name as Class] as const)),
);
const NOUN =
  /^\d|(?:tion|ment|ness|ity|ance|ence|ship|ist|or)s?$|^(?:client|year|famil|people|money|account|kid|firm|fee)/;

const pairs = (table: Partial<Record<Class, string>>): ReadonlySet<string> =>
  new Set(
    Object.entries(table).flatMap(([first, seconds]) => seconds.split(' ').map((second) => `${first} ${second}`)),
  );

/** Neighbours that even a run-on hardly ever has, and neighbours that sentences are made of. */
const MISFITS = pairs({
  article: 'article of preposition to subject object pronoun and helper joined asking verb not edge',
  of: 'of preposition to subject and helper joined verb not',
  preposition: 'of helper verb',
  to: 'of to helper joined past not subject',
  subject: 'article of preposition to subject object pronoun joined asking noun not edge',
  and: 'and object of edge',
  joined: 'subject joined helper of edge',
  asking: 'of object and',
  helper: 'of joined',
  noun: 'object',
  edge: 'object of',
});
const FITS = pairs({
  article: 'open noun',
  of: 'article',
  preposition: 'article object pronoun',
  to: 'verb article',
  subject: 'helper verb past',
  pronoun: 'helper verb',
  and: 'subject joined',
  helper: 'not verb article',
  asking: 'subject pronoun helper joined',
  verb: 'object article pronoun asking',
  past: 'article object',
});

function classOf(token: string): Class {
  if (!/[\p{L}\p{N}]/u.test(token)) return 'edge';
  return CLASS_OF.get(token) ?? (NOUN.test(token) ? 'noun' : /^.{2,}[^e]ed$/.test(token) ? 'past' : 'open');
}

/**
 * How much likelier it is that these words were shuffled than written, as a natural logarithm. It compares the
 * neighbours that the text has with those that chance would give the same words, so a terse text loses nothing by it.
 */
export function oddsOfShuffling(plain: string): number {
  const tokens = plain.replace(/\b(\w+)(?: \1\b)+/g, '$1').match(/[\p{L}\p{N}]+(?:'\p{L}+)?|[.!?;,:$(]/gu) ?? [];
  // A mark that is no full stop only parts two words.
  const classes = tokens.map((token) => (/[,:$(]/.test(token) ? undefined : classOf(token)));
  const counts = new Map<Class | undefined, number>();
  for (const name of classes) counts.set(name, (counts.get(name) ?? 0) + 1);

  /** The odds that a count gives, when writers make such neighbours `rate` times as often as chance does. */
  function evidence(table: ReadonlySet<string>, rate: number): number {
    const seen = classes.filter((name, at) => table.has(`${name} ${classes[at + 1]}`)).length;
    let byChance = 0;
    for (const [first, firsts] of counts)
      for (const [second, seconds] of counts)
        if (table.has(`${first} ${second}`))
          byChance += (firsts * (seconds - Number(first === second))) / classes.length;
    return byChance * (rate - 1) - seen * Math.log(rate);
  }
  return evidence(MISFITS, 0.06) + evidence(FITS, 2);
}
