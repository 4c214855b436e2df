import type { Attribute, Brief } from '@brandwright/contracts';
import { inWords } from '../lists';
import { LAYOUTS } from '../logos/registry';
import { findMention } from '../symbols/choose-symbol';
import { SYMBOL_FAMILIES } from '../symbols/registry';
import type { SymbolFamily } from '../symbols/symbol-family';
import { isDrawn, type BoardRecipe } from '../recipe/recipe';

const LOOKS: Record<Attribute, string> = {
  traditional: 'an established, classic look',
  elegant: 'a refined, graceful look',
  modern: 'a clean, crisp look',
  formal: 'a composed, precise look',
  playful: 'a warm, friendly look',
  innovative: 'a bright, confident look',
};

const MOST_REASONS = 3;

function aboutSymbol(brief: Brief, family: SymbolFamily): string {
  const { source, word = '' } = findMention(brief, family) ?? {};
  const isLiteral = family.subject.includes(word.toLowerCase().replace(/e?s$/, ''));
  if (source === 'ideas') return `${family.subject}, from your own ideas for the logo`;
  if (source === 'name') return `${family.subject} drawn from ${isLiteral ? '' : `“${word}” in `}your name`;
  return `${family.subject} for ${family.meaning}`;
}

/** One sentence on what led to a board. It claims no answer that the firm did not give, and stays true after edits. */
export function writeRationale(brief: Brief, { attribute, logos: [logo] }: BoardRecipe): string {
  const reasons = [...new Set(brief.attributeReasons[attribute])].slice(0, MOST_REASONS).map((reason) => `“${reason}”`);
  const opening = reasons.length > 0 ? `You chose ${inWords(reasons)}, which led to` : 'For comparison, here is';
  const look = `${opening} ${LOOKS[attribute]}`;
  if (!logo || !isDrawn(logo)) return `${look}, built around your own logo.`;
  // A stored logo outlives its symbol's family.
  const family = LAYOUTS[logo.layout].hasSymbol && SYMBOL_FAMILIES.find(({ key }) => key === logo.symbol);
  return family ? `${look}, with ${aboutSymbol(brief, family)}.` : `${look}.`;
}
