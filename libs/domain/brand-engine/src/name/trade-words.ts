const setOf = (words: string): Set<string> => new Set(words.split(/\s+/));

/** Whatever follows one of these describes the firm too, as in "Wealth Architects". */
const OPENERS = setOf(`accounting advice adviser advisers advisor advisors advisory asset financial insurance investing
  investment investments planning retirement tax wealth`);

/** These describe only in the company of others, or at the end: "Capital Hill" and "Trust Point" are names. */
const TRADE_WORDS =
  setOf(`accountants advocates agency alliance analytics assets associates bank benefits brokerage capital
  clearing co collective company consultancy consultants consulting counsel counselors cpas distributors division equities equity estate family fiduciaries
  fiduciary finance firm fund funds group holdings international investors management managers markets mgmt mgt money
  network office offices partners partnership planner planners portfolio portfolios practice private research resources securities
  service services solutions specialists strategies strategists team trust ventures`);

/** Trade phrases whose first word would be part of a name anywhere else. */
const PHRASE =
  /^(?:life (?:planning|insurance|&|and)|personal (?:financ|wealth)|multi-family office|fee-only |certified (?:public|financial)|registered investment|independent (?:wealth|financial|advis)|global (?:advis|invest|wealth|asset|capital))/i;

const MINOR_WORDS = setOf('& + and of the for at');

/** Words that make no name alone: "First Financial" is not "First". */
const WEAK_WORDS = setOf('first new my your our one all total united national general personal');

const keyOf = (word: string): string => word.toLowerCase().replace(/[.,®™℠]+$/u, '');

/** Words that join or introduce others, and so give no initial. */
export function isMinorWord(word: string): boolean {
  return MINOR_WORDS.has(word.toLowerCase());
}

export function isTradeWord(word: string): boolean {
  return OPENERS.has(keyOf(word)) || TRADE_WORDS.has(keyOf(word));
}

/** Whether a word can tell one firm from another. */
export function isDistinctive(word: string): boolean {
  return !isMinorWord(word) && !isTradeWord(word) && !WEAK_WORDS.has(keyOf(word));
}

/** A descriptor is trade words to the end ("Tax & Wealth"), or up to a place or a clientele ("Advisors of Ohio"). */
export function describes(words: string[]): boolean {
  const [first = '', ...rest] = words;
  if (OPENERS.has(keyOf(first)) || PHRASE.test(words.join(' '))) return true;
  const isJoined = /^(?:[&+]|and)$/i.test(first);
  if (!isJoined && !isTradeWord(first)) return false;
  if (rest.length === 0 || /^(?:of|for|\(.*)$/i.test(rest[0] ?? '')) return !isJoined;
  return describes(rest);
}
