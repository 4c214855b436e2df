import { designBoards, DesignError, redesignBoard } from '..';
import { OPTIONS, sampleBrief, uploadedImage } from '../test/sample-brief';

const brief = sampleBrief();
const boards = designBoards(brief, OPTIONS);
const start = { styleguide: boards.styleguides[0], recipe: boards.recipes[0], drawings: boards.drawings };

function edit(board, change, answers = brief) {
  const edited = redesignBoard(answers, board, [change], { drawingBase: '', stored: board.drawings });
  return { ...edited, drawings: { ...board.drawings, ...edited.drawings } };
}

function changedKeys(before, after) {
  const differs = (key) => JSON.stringify(before.styleguide[key]) !== JSON.stringify(after.styleguide[key]);
  return Object.keys(before.styleguide).filter((key) => key !== 'rationale' && differs(key));
}

test.each([
  ['logo', ['logos', 'images', 'patterns']],
  ['fonts', ['fonts']],
  ['pattern', ['patterns']],
  ['images', ['images']],
])('each shuffle of the %s changes only %j', (part, keys) => {
  let board = start;
  for (let turn = 0; turn < 6; turn += 1) {
    const next = edit(board, { kind: 'shuffle', part });
    expect(changedKeys(board, next)).toEqual(keys);
    board = next;
  }
});

test('a shuffle of the palette repaints the same shapes', () => {
  const shuffled = edit(start, { kind: 'shuffle', part: 'palette' });
  const shapes = ({ logos, images, patterns }, drawings) =>
    [logos[0].svg.url, images[0].url, patterns[0].link].map((url) => drawings[url].match(/ d="[^"]*"/g));
  expect(shuffled.styleguide.colors.primaryColor).not.toBe(start.styleguide.colors.primaryColor);
  expect(shapes(shuffled.styleguide, shuffled.drawings)).toEqual(shapes(start.styleguide, boards.drawings));
  expect(shuffled.styleguide.fonts).toEqual(start.styleguide.fonts);
});

test('a shuffle of the palette keeps an uploaded logo’s colors and still changes something', () => {
  const own = sampleBrief(undefined, { uploadedLogo: uploadedImage(['#123a6b', '#e0a030']) });
  const { styleguides, recipes, drawings } = designBoards(own, OPTIONS);
  const { colors } = edit(
    { styleguide: styleguides[0], recipe: recipes[0], drawings },
    { kind: 'shuffle', part: 'palette' },
    own,
  ).styleguide;
  expect(colors).toMatchObject({ primaryColor: '#123a6b', accentColor1: '#e0a030' });
  expect(colors).not.toEqual(styleguides[0].colors);
});

test('an exact color is kept exactly, and a pale one is deepened only where it would vanish', () => {
  const { styleguide, drawings } = edit(start, { kind: 'color', key: 'primaryColor', hex: '#FFFF66' });
  expect(styleguide.colors).toEqual({ ...start.styleguide.colors, primaryColor: '#ffff66' });
  expect(drawings[styleguide.logos[0].svg.url]).not.toContain('#ffff66');
});

test('a chosen logo option leads, and a later shuffle keeps its layout', () => {
  const [one, two, three] = start.styleguide.logos;
  const chosen = edit(start, { kind: 'logo', index: 2 });
  expect(chosen.styleguide.logos).toEqual([three, one, two]);
  expect(edit(chosen, { kind: 'shuffle', part: 'logo' }).styleguide.logos[0].layout).toBe(three.layout);
});

test('a designer’s logo takes the place of an earlier one, and survives other edits', () => {
  const draft = edit(start, { kind: 'replace-logo', logo: uploadedImage([], 'draft.svg') });
  const final = edit(draft, { kind: 'replace-logo', logo: uploadedImage([], 'final.svg') });
  expect(changedKeys(start, final)).toEqual(['logos', 'images', 'patterns']);
  const { logos } = edit(final, { kind: 'shuffle', part: 'palette' }).styleguide;
  expect(logos.map(({ original }) => original?.file)).toEqual(['final.svg', undefined, undefined, undefined]);
});

test('own images lead, and artwork fills up to nine', () => {
  const photo = { url: '/photo', file: 'team.jpg', kind: 'upload', alt: 'Team', width: 4, height: 3, credit: null };
  const { images } = edit(start, { kind: 'images', images: [photo] }).styleguide;
  expect(images.map(({ kind }) => kind)).toEqual(['upload', ...Array(8).fill('artwork')]);
});

test('a refresh changes only what rests on a changed answer', () => {
  const edited = edit(edit(start, { kind: 'shuffle', part: 'logo' }), {
    kind: 'color',
    key: 'accentColor2',
    hex: '#abcdef',
  });
  expect(edit(edited, { kind: 'refresh' }).styleguide).toEqual(edited.styleguide);

  const renamed = edit(edited, { kind: 'refresh' }, sampleBrief('Adler Capital'));
  expect(changedKeys(edited, renamed).sort()).toEqual(['about', 'logos', 'nameParts']);

  const { colors, logos } = edit(
    edited,
    { kind: 'refresh' },
    sampleBrief(undefined, { colorTones: ['green'] }),
  ).styleguide;
  expect(colors.primaryColor).not.toBe(edited.styleguide.colors.primaryColor);
  expect(colors.accentColor2).toBe('#abcdef');
  expect(logos[0].symbol).toBe(edited.styleguide.logos[0].symbol);
});

test('a pairing of any set can be chosen, unless it lacks letters of the firm’s names', () => {
  const change = { kind: 'pairing', pairing: 'Lexend and Nunito Sans' };
  expect(edit(start, change).styleguide.fonts).toMatchObject({ set: 'set_2', pairing: change.pairing });
  expect(() => edit(start, change, sampleBrief('Жуков Capital'))).toThrow(/cannot draw these characters.*Ж/);
});

test.each([
  { kind: 'logo', index: 3 },
  { kind: 'logo', index: -1 },
  { kind: 'pairing', pairing: 'Comic Sans' },
  { kind: 'color', key: 'primaryColor', hex: '"/><script>' },
])('%j is refused', (change) => {
  expect(() => edit(start, change)).toThrow(DesignError);
});
