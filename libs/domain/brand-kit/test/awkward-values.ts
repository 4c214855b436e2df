import fc from 'fast-check';

/** Each is of a kind that has broken a renderer, or a font, a parser or a file name. */
const FRAGMENTS = [
  ...[
    'µCap',
    'ß',
    'ŉ',
    'ǆ',
    'İı',
    'ɓ',
    'ẹ́',
    'x̱',
    'Nguyễn',
    'Жуков',
    'ΐ',
    '王伟',
    '理财顾问',
    '陳',
    '김민준',
    'さくら',
    '（李）',
  ],
  ...['📷', '👩🏽‍💼', '🇺🇸', '1️⃣', '❤️', '✓', '★', '℠', '®', '½', '𝐁𝐨𝐥𝐝', 'ﬁ', '\u2011', '\uf0b7', '\ue000', 'שלום', 'ภาษา'],
  ...['\u200d', '\u200e', '\u3164', '\ufe0f', '\u0301', '\u0000', '\ud83d', '\ufffd', '\t', '\r\n', '\n\n', '  '],
  ...[
    '&',
    '&amp;',
    '<b>',
    ']]>',
    '"',
    "'",
    '\\',
    '#x',
    '$',
    '*_',
    '@',
    '//',
    '=1',
    '%',
    '$&',
    'Aux',
    'back',
    '..',
    ',',
  ],
  ...['Senior', 'Vice President', 'Main Street', 'CFP®', 'Dr.', 'WWWWWWWWWWWWWW', 'a'.repeat(60)],
];

const fragment = fc.oneof(
  { weight: 8, arbitrary: fc.constantFrom(...FRAGMENTS) },
  fc.integer({ min: 0xa0, max: 0x2fff }).map((code) => String.fromCodePoint(code)),
);

export const texts = (most) =>
  fc
    .array(fc.tuple(fragment, fc.constantFrom('', ' ', ' ')), { minLength: 1, maxLength: most, size: 'max' })
    .map((parts) => parts.flat().join(''));

export const links = fc
  .tuple(fc.constantFrom('linkedin.com/in/x', 'https://www.facebook.com/profile.php', 'münchen.example/'), texts(2))
  .map(([page, value]) => `${page}?id=7&utm_source=share&q=${value.replace(/\s/g, '')}`);

export const people = fc.record({
  name: texts(4),
  title: texts(6),
  designations: texts(2),
  email: texts(2),
  phone: texts(2),
  address: texts(12),
  bio: texts(30),
  socials: links.map((value) => [{ key: 'linkedin', value }]),
});
