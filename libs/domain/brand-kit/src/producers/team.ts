import { serviceIcons } from '../details';
import { inFormats } from '../in-formats';
import { shared } from '../made';
import { WHITE } from '../pictures/brand-pictures';
import { wideLogo } from '../pictures/choose-logo';
import { encode, markThumbnail, onPlate, pageThumbnail } from '../pictures/compose';
import type { Producer } from '../producer';
import { signatureHtml, signatureText } from '../signature';
import { taggedPdf } from '../typesetting/press';

const LOGO_PIXELS = 400;

export const emailSignatures: Producer = {
  folder: 'email-signatures',
  step: 'Writing the email signatures',

  describe: () =>
    'Open the HTML file in a browser, select everything, copy it, and paste it into the signature settings of your ' +
    'mail program. If the logo does not come along, as in Gmail, insert the logo from this folder in its place. ' +
    'The text file is for phones.',

  *produce(context) {
    const { styleguide, typesetter, team } = context;
    if (team.length === 0) return;
    // On its own white ground, or a mail program's dark mode would hide it.
    const logo = shared(async () => encode(onPlate(await wideLogo(context, false, LOGO_PIXELS), WHITE), 'png'));
    for (const [person, member] of team.entries()) {
      yield* inFormats(
        { name: `signature-${member.slug}`, label: `Email signature: ${member.name}` },
        { html: async () => signatureHtml(member, styleguide, await logo()), txt: signatureText(member, styleguide) },
        shared(() => pageThumbnail(typesetter.piece('signature', { person }))),
      );
    }
    const naming = { name: 'logo-for-signatures', label: 'Logo for signatures' };
    yield* inFormats(naming, { png: async () => (await logo()).content }, async () =>
      markThumbnail(await logo(), WHITE),
    );
  },
};

export const bioSheets: Producer = {
  folder: 'bio-sheets',
  step: 'Setting the bio sheets',

  describe: () => 'A page about each person, to send before a first meeting.',

  *produce(context) {
    const { team, typesetter } = context;
    const services = serviceIcons(context).map(({ key }) => key);
    for (const [person, { slug, name }] of team.entries()) {
      const sheet = taggedPdf(() => typesetter.document('bio-sheet.typ', { person, services }));
      yield { name: `bio-${slug}`, format: 'pdf', label: `Bio sheet: ${name}`, ...sheet };
    }
  },
};
