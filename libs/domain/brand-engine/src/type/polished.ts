import { cleanLine } from '@brandwright/contracts';

/** Text as it is lettered: with a typographer's quotation marks, and no joiner or selector, which has no outline. */
export function polished(text: string): string {
  return cleanLine(text.replace(/\p{Default_Ignorable_Code_Point}/gu, ''))
    .replace(/(^|\s)"/g, '$1“')
    .replaceAll('"', '”')
    .replaceAll("'", '’');
}
