import { listPassages } from '@brandwright/contracts';
import { HeadingLevel } from 'docx';
import { paragraphsOf } from '../details';
import type { ContextOf } from '../producer';
import { onLetterhead, paragraph } from './word';

/** Every passage under its name, and then the disclosure. */
export function messagingDocx(context: ContextOf<'messaging'>): Promise<Buffer> {
  const { disclosure, messaging } = context.brand;
  const passages = listPassages(messaging).filter(({ text }) => text !== '');
  const body = passages.flatMap(({ group, path, label, text }, index) => {
    const before = passages[index - 1];
    // A pillar, value or trait reads as one entry: its title, and then what it says.
    const continues = before && /\.(text|example)$/.test(path) && before.path.startsWith(path.replace(/\w+$/, ''));
    return [
      ...(group === before?.group ? [] : [paragraph(group, { heading: HeadingLevel.HEADING_1 })]),
      ...(continues ? [] : [paragraph(label.replace(/: title$/, ''), { heading: HeadingLevel.HEADING_2 })]),
      ...paragraphsOf(path.endsWith('.example') ? `For example: ${text}` : text).map((part) =>
        paragraph(part, path.endsWith('.title') ? { style: 'Entry' } : {}),
      ),
    ];
  });
  const closing = disclosure
    ? [paragraph('Disclosure', { heading: HeadingLevel.HEADING_1 }), paragraph(disclosure)]
    : [];
  return onLetterhead(context, 'Messaging', [
    paragraph('Messaging', { heading: HeadingLevel.TITLE }),
    ...body,
    ...closing,
  ]);
}
