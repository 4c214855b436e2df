const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Markup that is safe as it stands. */
export class Html {
  constructor(readonly source: string) {}
}

export type Content = Html | string | number | false | null | undefined | Content[];

function toSource(content: Content): string {
  if (content instanceof Html) return content.source;
  if (Array.isArray(content)) return content.map(toSource).join('');
  return content === 0 || content ? String(content).replace(/[&<>"]/g, (character) => ESCAPES[character] ?? '') : '';
}

/** A template in which every value is text, unless it is markup from another such template. */
export function markup(parts: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(parts.map((part, index) => part + toSource(values[index])).join(''));
}

/** Text that keeps its lines. */
export function withBreaks(text: string): Content {
  return text.split('\n').map((line, index) => [index > 0 && markup`<br>`, line]);
}

export function mailUrl(email: string): string {
  return `mailto:${encodeURIComponent(email).replace('%40', '@')}`;
}
