import { cleanLine } from '@brandwright/contracts';
import type { CheerioAPI } from 'cheerio';
import { isTag, isText, type AnyNode, type Element } from 'domhandler';
import type { Block, Link } from '../page';

const UNSEEN =
  'script, style, noscript, template, svg, iframe, select, textarea, label, dialog, del, s, [hidden], [style*="display:none"], [style*="display: none"], .sr-only, .screen-reader-text';
const INLINE = /^(?:a|abbr|b|bdi|em|font|i|img|mark|small|span|strong|sub|sup|time|u|wbr)$/;
const LONGEST_BOLD_HEADING = 70;
const BOLD_LEVEL = 7;

function zoneOf({ name, attribs }: Element): Block['zone'] {
  // The classes of these describe the whole page, as in "has-footer".
  if (/^(?:html|body|main)$/.test(name)) return undefined;
  const names = `${attribs.id ?? ''} ${attribs.class ?? ''} ${attribs.role ?? ''}`;
  if (
    name === 'footer' ||
    /(?<!(?:card|has|with|no|modal|entry|post|sticky)[-_]{0,2})footer(?:\s|$)|contentinfo/i.test(names)
  )
    return 'footer';
  if (name === 'nav' || /(?:^|\s)(?:navigation|navbar|menu)(?:\s|$)/.test(names)) return 'menu';
  return name === 'blockquote' || /testimonial/i.test(names) ? 'quote' : undefined;
}

/** An address as a page gives it, made absolute. Empty if it is none. */
export function resolve(href: string | undefined, base: string): string {
  return (href && URL.parse(href.trim(), base || undefined)?.href) || '';
}

/** The text that a reader of the page would see, block by block. */
export function readBlocks($: CheerioAPI, address: string): Block[] {
  const blocks: Block[] = [];
  let open = { text: '', plain: '', lead: '', links: [] as Link[] };
  type Setting = Pick<Block, 'role' | 'level' | 'zone'> & { isBold?: boolean };

  function close({ role, level, zone }: Setting): void {
    const text = cleanLine(open.text.replace(/[\u2010\u2011]/g, '-'));
    const isBoldHeading = role === 'prose' && !open.plain.trim() && text.length <= LONGEST_BOLD_HEADING;
    const kind = isBoldHeading ? ({ role: 'heading', level: BOLD_LEVEL } as const) : { role, level };
    if (text) blocks.push({ text, ...kind, lead: cleanLine(open.lead), zone, links: open.links });
    else if (open.links.length > 0) blocks.push({ text, role: 'prose', zone, links: open.links });
    open = { text: '', plain: '', lead: '', links: [] };
  }

  function walk(node: AnyNode, outer: Setting): void {
    if (isText(node)) {
      open.text += node.data;
      if (!outer.isBold) open.plain += node.data;
      else if (!open.plain.trim()) open.lead += node.data;
    }
    if (!isTag(node)) return;
    const { name, attribs, children } = node;
    const url = name === 'a' && resolve(attribs.href, address);
    if (url) open.links.push({ text: cleanLine($(node).text()) || (attribs['aria-label'] ?? ''), url });
    if (INLINE.test(name)) {
      // Style sheets set such neighbours apart, and their words must not run together.
      if (node.prev && isTag(node.prev) && (name === 'a' || (name === 'span' && attribs.class))) close(outer);
      const inner = { ...outer, isBold: outer.isBold || name === 'b' || name === 'strong' };
      return children.forEach((child) => walk(child, inner));
    }
    close(outer);
    const level = Number(/^h([1-6])$/.exec(name)?.[1]) || outer.level;
    const zone = outer.zone ?? zoneOf(node);
    const inner: Setting = { role: level ? 'heading' : name === 'li' ? 'item' : outer.role, level, zone };
    children.forEach((child) => walk(child, inner));
    close(inner);
  }

  $(UNSEEN).remove();
  for (const body of $('body')) walk(body, { role: 'prose' });
  return blocks;
}
