import type { ContextOf } from '../producer';
import { onLetterhead, paragraph } from './word';

/** The letterhead, with the outline of a letter to type over. */
export function letterDocument(context: ContextOf<'letter'>): Promise<Buffer> {
  const outline = [
    '[Date]',
    '[Name]\n[Address]',
    'Dear [Name],',
    '[Your letter]',
    'Sincerely,\n\n',
    '[Your name]\n[Your title]',
  ];
  return onLetterhead(
    context,
    'Letter',
    outline.map((text) => paragraph(text)),
  );
}
