import type { Font } from '@brandwright/contracts';
import { joined } from './details';
import { mailUrl, markup, withBreaks, type Content, type Html } from './html';
import { phoneLinks } from './phone';
import { fitWithin } from './pictures/choose-logo';
import type { Picture } from './pictures/pictures';
import type { Seen } from './plan/reads';
import { colorTokens, fontStack } from './tokens';

type Brand = Seen<'signature'>;
type Member = Brand['people'][number];

/** A recipient will not have the brand's fonts. */
function mailFont(font: Font): string {
  return fontStack(font).slice(1).join(',');
}

/** Tables and inline styles only: mail programs drop style sheets, and Outlook lays out nothing else. */
export function signatureHtml(member: Member, brand: Brand, logo: Picture): string {
  const { about, fonts, disclosure, style } = brand;
  const { ink, 'primary-text': primary, 'accent-1': accent, 'accent-1-text': accentText } = colorTokens(brand.palette);
  const text = `font-family:${mailFont(fonts.body)};font-size:13px;line-height:19px;color:${ink};`;
  const row = (content: Content, rules = ''): Html => markup`<tr><td style="${text}${rules}">${content}</td></tr>\n`;
  const table = (rows: Content): Html =>
    markup`<table role="presentation" cellpadding="0" cellspacing="0" border="0" style="max-width:520px;">\n${rows}</table>`;
  const linkStyle = markup` style="color:${primary};text-decoration:none;"`;
  const link = (label: string, url: string): Content =>
    label && url && markup`<a href="${url}"${linkStyle}>${label}</a>`;
  const links = (entries: Content[]): Content =>
    entries.filter(Boolean).map((entry, index) => [index > 0 && markup` &nbsp;&middot;&nbsp; `, entry]);

  const { width, height } = fitWithin(logo, 210, 96);
  const source = `data:image/png;base64,${logo.content.toString('base64')}`;
  const address = member.address || about.address;
  const phones = member.phone.split('\n').filter(Boolean);
  const details = table([
    row(
      member.fullName,
      `font-family:${mailFont(fonts.heading)};font-size:18px;line-height:24px;font-weight:bold;color:${primary};`,
    ),
    row(member.title, `color:${accentText};padding-bottom:8px;`),
    row(about.firm_name, 'font-weight:bold;'),
    address && row(withBreaks(address)),
    row(
      links([...phones.map((phone) => phoneLinks(phone, linkStyle)), link(member.email, mailUrl(member.email))]),
      'padding-top:8px;',
    ),
    row(links([link(about.website, about.websiteUrl), ...member.socials.map(({ label, url }) => link(label, url))])),
  ]);
  const edge = {
    traditional: `border-top:1px solid ${accent};padding-top:12px;`,
    modern: `border-left:3px solid ${accent};padding-left:14px;`,
    playful: `border-left:5px dotted ${accent};padding-left:14px;`,
  }[style];
  const signature = table([
    row(details, edge),
    row(
      markup`<img src="${source}" width="${Math.round(width)}" height="${Math.round(height)}" alt="${about.firm_name}" style="display:block;border:0;">`,
      'padding-top:6px;',
    ),
    disclosure && row(withBreaks(disclosure), 'font-size:11px;line-height:15px;color:#595959;padding-top:6px;'),
  ]);
  return markup`<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><title>Email signature: ${member.name}</title></head>
<body>
${signature}
</body>
</html>
`.source;
}

export function signatureText(member: Member, { about, disclosure }: Brand): string {
  const { fullName, title, address, phone, email } = member;
  const lines = joined([fullName, title, about.firm_name, address || about.address, phone, email, about.website], '\n');
  return `${joined([lines, disclosure], '\n\n')}\n`;
}
