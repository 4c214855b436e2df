import type { Attribute, Brief } from '@brandwright/contracts';
import { best, inWords } from '../lists';
import { leadingSymbol } from '../logos/plan-logos';
import { rankOf } from '../symbols/choose-symbol';
import { mentionsIn, refusedBy } from '../symbols/mentions';
import { SYMBOL_FAMILIES } from '../symbols/registry';
import type { SymbolFamily } from '../symbols/symbol-family';
import { undrawnIn } from '../symbols/undrawn';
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
const MOST_UNDRAWN = 2;

/** Only a symbol that the firm named is called its idea. One that a word brought to mind quotes the word. */
function aboutSymbol(brief: Brief, { key, subject, meaning }: SymbolFamily): string {
  const mentions = mentionsIn(brief).filter((each) => each.key === key && each.source !== 'character');
  if (mentions.length === 0 || refusedBy(brief).has(key)) return `${subject} for ${meaning}`;
  const { source, word, literal } = best(mentions, rankOf);
  if (source === 'ideas' && literal) return `${subject}, from your own ideas for the logo`;
  if (source !== 'name') return `${subject}, suggested by “${word}” in your answers`;
  const isSaid = subject.includes(word.toLowerCase().replace(/e?s$/, ''));
  return `${subject} drawn from ${isSaid ? '' : `“${word}” in `}your name`;
}

function aboutUndrawn(brief: Brief): string {
  const things = undrawnIn(brief.texts.logo_ideas ?? '').slice(0, MOST_UNDRAWN);
  if (things.length === 0) return '';
  return ` We cannot draw ${things.map((thing) => `“${thing}”`).join(' or ')} here, but you can ask our designers in a comment.`;
}

/** What led to a board, in one sentence, and which ideas could not be drawn. It claims no answer that the firm did not give, and stays true after edits. */
export function writeRationale(brief: Brief, { attribute, logos }: BoardRecipe): string {
  const [logo] = logos;
  const reasons = [...new Set(brief.attributeReasons[attribute])].slice(0, MOST_REASONS).map((reason) => `“${reason}”`);
  const opening = reasons.length > 0 ? `You chose ${inWords(reasons)}, which led to` : 'For comparison, here is';
  const look = `${opening} ${LOOKS[attribute]}`;
  if (!logo || !isDrawn(logo)) return `${look}, built around your own logo.`;
  // A stored logo outlives its symbol's family.
  const family = SYMBOL_FAMILIES.find(({ key }) => key === leadingSymbol(logos));
  return (family ? `${look}, with ${aboutSymbol(brief, family)}.` : `${look}.`) + aboutUndrawn(brief);
}
