import { PRINT_SIZES } from '@brandwright/contracts';
import { inFormats } from '../in-formats';
import type { Producer } from '../producer';
import { proof, withTrimBox } from '../typesetting/press';

const DOTS_PER_INCH = 300;

export const businessCards: Producer = {
  folder: 'business-cards',
  step: 'Setting the business cards',

  describe: () =>
    'Each PDF is one person’s card for the printer: front and back, 3.5 by 2 inches, with an eighth of an inch of ' +
    'bleed. The PNG files are the same sides at 300 dots per inch, for printers that ask for pictures. Colors are ' +
    'RGB, which the printer converts, so ask for a proof.',

  *produce({ team, typesetter }) {
    for (const [person, { slug, name }] of team.entries()) {
      const pages = [{ piece: 'card-front', person }, { piece: 'card-back' }];
      const pdf = (): Promise<Buffer> => withTrimBox(typesetter.artwork('pieces.typ', { pages }), PRINT_SIZES.card);
      const front = proof(() => typesetter.piece('card-front', { person }), PRINT_SIZES.card, DOTS_PER_INCH);
      const contents = { pdf, png: front.content };
      yield* inFormats({ name: `business-card-${slug}`, label: `Business card: ${name}` }, contents, front.thumbnail);
    }
    const back = proof(() => typesetter.piece('card-back'), PRINT_SIZES.card, DOTS_PER_INCH);
    yield* inFormats(
      { name: 'business-card-back', label: 'Back of every card' },
      { png: back.content },
      back.thumbnail,
    );
  },
};
