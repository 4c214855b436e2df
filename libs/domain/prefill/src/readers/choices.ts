import type { PrefillSuggestion } from '@brandwright/contracts';
import { SLIDES } from '@brandwright/questionnaire';
import { sentencesOf, suggest, type Excerpt, type Line } from '../outline';
import { affirms } from './affirms';

const AND_OTHER = String.raw`(?:(?:,| and| &|, and) [\w-]+){0,3}`;
const planning = (subject: string, others = ''): RegExp =>
  new RegExp(
    String.raw`\b(?:${subject})${AND_OTHER} (?:planning|strateg(?:y|ies)|analysis|reviews?)\b${others && `|\\b(?:${others})`}`,
    'i',
  );

/** By option, the words that name it as work that is done. A bare "tax" or "insurance" names none. */
const SERVICES: Record<string, RegExp> = {
  retirement: planning('retirement(?: income)?(?! plans?\\b)', 'plan(?:ning)? for retirement'),
  investment:
    /\b(?:investment|portfolio|asset) management|\bmanag(?:e|es|ing) (?:your |their |client )?(?:investments|portfolios)/i,
  tax: planning('tax'),
  estate: planning('(?<!real )estate|legacy'),
  insurance: planning('insurance(?: needs)?', '(?:life|disability|long-term care) insurance$'),
  education: planning('college|education', '(?:college|education) (?:savings|funding)|saving for college'),
  business_succession: planning('succession|exit', 'business succession'),
  charitable: planning('charitable|philanthrop(?:ic|y)', 'charitable giving'),
  cash_flow: planning('cash[- ]flow', 'cash[- ]flow(?: and \\w+)? management|budgeting\\b'),
  equity_compensation: planning('stock options?|RSUs?', 'equity comp'),
  divorce: planning('divorce(?: financial)?'),
  elder_care: planning('elder ?care'),
  special_needs: planning('special[- ]needs'),
};
const OFFERING =
  /\b(?:offers?|provides?|providing|includ(?:es?|ing)|help(?:s|ing)?|speciali[sz]\w+|services|covers?|address(?:es)?|focus(?:es)? on|manages?|we do|advise)\b/i;
/** Anywhere in a sentence, these put the work outside the firm, or outside the present. */
const NOT_OURS =
  /\b(?:refer\w*|attorneys?|accountant|outside|third[- ]part\w+|unaffiliated|elsewhere|consult (?:your|a|with)|no longer|discontinued|coming soon|(?:plan|hope|intend) to|previously|formerly|before (?:joining|founding)|exclud\w+|except|neither|(?:is|are) not (?:an? |part|among)|isn’t|aren’t|not (?:offered|provided|included|available|something))\b/i;
const NO_MANAGING =
  /\b(?:do(?:es)? not|don’t|doesn’t|never) (?:manage (?:\w+ )?(?:money|assets|investments|portfolios)(?! on a)|(?:offer|provide) (?:investment|portfolio|asset) management)|\badvice-only\b/i;

/** The line that a list hangs from, such as "We do not offer:". */
function leadOf(line: Line, lines: Line[]): string {
  const above = lines.slice(Math.max(0, lines.indexOf(line) - 30), lines.indexOf(line));
  return above.findLast(({ role, text }) => text.endsWith(':') || (role !== 'item' && text.length > 60))?.text ?? '';
}

/** The services that the firm says it offers. `lines` are about no one person. */
export function readServices(lines: Line[]): PrefillSuggestion[] {
  const own = lines.filter(({ part, topic, zone }) =>
    part ? part === 'business' : zone !== 'footer' && !/refused|legal|story/.test(topic ?? ''),
  );
  const sentences = sentencesOf(own);
  function offers({ text, line }: Excerpt, service: RegExp): boolean {
    // Under "Services", a heading of one word is enough.
    const isBare = line.topic === 'services' && line.role !== 'prose' && /^[\w ]{3,14}$/.test(text);
    if (
      !affirms(isBare ? `${text} planning` : text, service) ||
      NOT_OURS.test(text.replace('not limited to', '').replaceAll("'", '’')) ||
      line.topic === 'refused' ||
      text.endsWith('?')
    )
      return false;
    const isLabel = line.role !== 'prose' || (text.length < 50 && !text.endsWith('.'));
    if (!isLabel) return OFFERING.test(text) || line.topic === 'services' || line.topic === 'features';
    const lead = leadOf(line, own);
    // Anywhere else, a label with more words to it may be an article's title.
    const isListed = line.part || line.topic === 'services' || line.topic === 'features' || OFFERING.test(lead);
    if (!isListed && text.replace(service, '').trim().split(' ').length > 1) return false;
    const body = line.role === 'heading' ? sentences.find((next) => next.line.index === line.index + 1)?.text : '';
    const isWithheld = /\b(?:not|don’t|doesn’t|never) (?:\w+ )?(?:offer|provide|do|give)\b|\brefer\b|coming soon/i.test(
      body ?? '',
    );
    return !isWithheld && !(lead.endsWith(':') && /\b(?:not|never|refer)\b|n’t/i.test(lead.replace(/not limited/, '')));
  }
  const onlyAdvises = lines.some(({ text }) => NO_MANAGING.test(text.replaceAll("'", '’')));
  return Object.entries(SERVICES).flatMap(([key, service]) => {
    const from = sentences.find((sentence) => offers(sentence, service));
    return from && !(key === 'investment' && onlyAdvises) ? suggest('services', key, from) : [];
  });
}

/** The values on offer that the firm lists as its own, by the same word. */
export function readValues(lines: Line[]): PrefillSuggestion[] {
  const slide = SLIDES.find(({ key }) => key === 'values');
  const listed = sentencesOf(
    lines.filter(({ topic, role }) => topic === 'values' || (topic === 'difference' && role === 'item')),
  );
  return (slide?.kind === 'choice' ? slide.options : []).flatMap(({ key, text }) => {
    const from = listed.find((sentence) => new RegExp(`^${text}(?:$|[.:]| [–—-])`, 'i').test(sentence.text));
    return from ? suggest('values', key, from) : [];
  });
}
