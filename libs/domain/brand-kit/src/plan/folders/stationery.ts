import type { Member } from '../../team';
import { inFormats, type Folder } from '../folder';
import type { KitBrand } from '../kit-brand';
import { task } from '../task';

/** Each person, with the brand as if they were its only one, so that their files rest on nobody else. */
function eachPerson(brand: KitBrand): [Member, KitBrand][] {
  return brand.people.map((person) => [person, { ...brand, people: [person] }]);
}

export const businessCards: Folder = {
  path: 'business-cards',
  title: 'Business cards',
  step: 'Setting the business cards',

  describe: () =>
    'Each PDF is one person’s card for the printer: front and back, 3.5 by 2 inches, with an eighth of an inch of ' +
    'bleed. The PNG files are the same sides at 300 dots per inch, for printers that ask for pictures. Colors are ' +
    'RGB, which the printer converts, so ask for a proof.',

  *list(brand) {
    for (const [{ slug, name }, own] of eachPerson(brand)) {
      const naming = { name: `business-card-${slug}`, label: `Business card: ${name}` };
      const front = task('cardFront', own);
      yield* inFormats({ ...naming, task: task('card', own), thumbnail: front }, 'pdf');
      yield* inFormats({ ...naming, task: front }, 'png');
    }
    yield* inFormats({ name: 'business-card-back', label: 'Back of every card', task: task('cardBack', brand) }, 'png');
  },
};

export const letterhead: Folder = {
  path: 'letterhead',
  title: 'Letterhead',
  step: 'Setting the letterhead',

  describe: () =>
    'Write your letters in the Word file. The plain PDF is a blank sheet for your own printer, and the press ' +
    'version has bleed, for having sheets printed.',

  *list(brand) {
    for (const [index, { label, slug, address, phone }] of brand.offices.entries()) {
      const own = { ...brand, about: { ...brand.about, address, phone: phone || brand.about.phone } };
      // The main office's files keep their names when the firm opens another.
      const [suffix, where] = [index > 0 ? `-office-${slug}` : '', brand.offices.length > 1 ? `: ${label}` : ''];
      const press = task('pressLetterhead', own);
      const plain = { name: `letterhead${suffix}`, label: `Letterhead${where}`, thumbnail: press };
      yield* inFormats({ ...plain, task: task('letter', own) }, 'docx');
      yield* inFormats({ ...plain, task: task('letterhead', own) }, 'pdf');
      const bleeding = { name: `letterhead-press${suffix}`, label: `Letterhead with bleed${where}`, task: press };
      yield* inFormats(bleeding, 'pdf', 'png');
    }
  },
};

export const emailSignatures: Folder = {
  path: 'email-signatures',
  title: 'Email signatures',
  step: 'Writing the email signatures',

  describe: () =>
    'Open the HTML file in a browser, select everything, copy it, and paste it into the signature settings of your ' +
    'mail program. If the logo does not come along, as in Gmail, insert the logo from this folder in its place. ' +
    'The text file is for phones.',

  *list(brand) {
    if (brand.people.length === 0) return;
    for (const [{ slug, name }, own] of eachPerson(brand)) {
      const naming = { name: `signature-${slug}`, label: `Email signature: ${name}` };
      yield* inFormats({ ...naming, task: task('signature', own) }, 'html', 'txt');
    }
    const logo = task('signatureLogo', brand);
    yield* inFormats({ name: 'logo-for-signatures', label: 'Logo for signatures', task: logo }, 'png');
  },
};

export const bioSheets: Folder = {
  path: 'bio-sheets',
  title: 'Bio sheets',
  step: 'Setting the bio sheets',

  describe: () => 'A page about each person, to send before a first meeting.',

  *list(brand) {
    for (const [person, own] of eachPerson(brand)) {
      // The thumbnail costs several times as much as the sheet, so it leaves out what changes most often.
      const thumbnail = task('bioLikeness', { ...brand, people: [{ ...person, phone: '', email: '' }] });
      const naming = { name: `bio-${person.slug}`, label: `Bio sheet: ${person.name}` };
      yield { ...naming, format: 'pdf', task: task('bioSheet', own), thumbnail };
    }
  },
};
