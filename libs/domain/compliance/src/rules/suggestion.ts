import type { Claim } from '../rule';
import { phrase } from '../text/words';
import { anyOf, isACaution, isAboutService, sentenceHas } from './exceptions';
import { COUNT, MONEY, PERCENT } from './vocabulary';

// Claims that are made by suggestion. The words can be innocent, so their rule only warns.

export const borrowedTrust: Claim = {
  message: 'This borrows trust from a regulator, a famous name or someone’s praise, which says nothing of the risks.',
  suggestion: 'Leave the name out, and describe the service itself.',
  phrasings: [
    {
      pattern: phrase`(my|our) (own )?(mother|mom|father|dad|parents|family|grandm\w+|wife|kids)('s?)? ~2 (money|savings|invested|bought)|(i|we) (have|put|invested) (my|our) own (money|savings)|
        (buffett|rockefellers?|rothschilds?|soros|dalio|musk|billionaires|the (ultra |super )?(rich|wealthy)|endowments|smart money) ~3 (uses?|used|knows?|known|buy\w*|invests?|do this|does this|same)|
        (used|favou?red|trusted|backed|owned) by ~2 (buffett|rockefellers?|billionaires|(rich|wealthy|wealthiest)|endowments|banks|celebrities|institutions)|
        (reserved|available) (only )?(for|to) ~2 (rich|wealthy|institutions|billionaires|elite)|
        approved by the state|(highly|strongly|wholeheartedly) recommend (this|him|her|them|their)|(fully|100%) (compliant|regulated|licensed|legal)`,
      unless: anyOf(isAboutService, sentenceHas(phrase`lost|watched|when i was|grew up|inspired`)),
    },
  ],
};

export const certainty: Claim = {
  message: 'This suggests that a good result is certain, or that the firm can foresee markets.',
  suggestion: 'Say what you aim for, and that results vary and losses are possible.',
  phrasings: [
    {
      pattern: phrase`(out of|into|exit|leave) (the )?(markets?|stocks) before|(markets?|stocks?|prices?|it) always (comes? back|recovers?|rebounds?|bounces? back)|
        (works?|profits?|wins?|performs?|thrives?|succeeds?|returns?) ~2 (in|through) (both )?(bull and bear|up and down|good and bad|rising and falling)|
        (get|receive|have) ~1 your ~2 (investment|principal|money|capital) back|(successful|profitable|positive|right|up) ~1 (${COUNT}) (out )?of ~2 (${COUNT})|(perfect|flawless|spotless|unblemished) (track )?record|
        (expect|anticipate|believe|predict)\w* ~6 (go public|ipo|be acquired|be bought)|(${COUNT}) times (the|its|your) (current |original )?(price|value|investment|money)|
        (upside|potential|returns?|profits?|gains?|growth) (is|are|could be|will be) ~1 (enormous|huge|massive|unlimited|tremendous|staggering|limitless|endless|substantial)|
        (freedom|independence|independent|retired?|millionaire|debt free) (in|within) (just |only |under |less than )?(${COUNT}) (years|months)(?= ?[.!]|$)|be your own bank|(can't|cannot) afford to (pass|ignore)|
        (avoid|eliminat|escap|eras|wip)\w* (out )?(all|every|100% of) ~3 tax(es)?|${PERCENT} (\w+ )?bonus|experts? in (all|every)|
        will (put|send|get) ~2 (through|to) (college|school|retirement)|mak(e|ing) you (rich|wealthy)|we (get|deliver|produce) results|
        nowhere to go but up|as good as (gold|cash)|(${COUNT}) times the (national |industry |market )?average|hypothetical (growth|performance|returns?|results)|(create|build) generational wealth`,
      unless: anyOf(
        isACaution,
        sentenceHas(phrase`salary|employer|want|hope|plan(s|ning)? to|whether|if|when|help\w*|myth`),
      ),
    },
    {
      pattern: phrase`(clients?|investors?|accounts?|portfolios?|we|i) (did not|didn't|have not|haven't|has not|hasn't) (lose|lost|suffer\w*|have a (down|losing))(?! (sight|track|touch))|never (been|had) an? (default|loss|missed payment)`,
      evenIfDenied: true,
    },
  ],
};

export const ease: Claim = {
  message: 'This makes an investment sound as safe or as easy to leave as cash.',
  suggestion: 'Name the limits beside it: what can be lost, what leaving costs, and what any insurance covers.',
  phrasings: [
    {
      pattern: phrase`(money market|cash|cd) equivalent(?!s)|(low|lower|minimal|no|zero|little) (volatility|correlation)|(no|zero|without) (exposure|correlation) to ~2 markets?|
        no (surrender (charges?|fees?|period)|lock ?ups?|penalt(y|ies) for)|(full|complete|instant|unlimited) access to your (money|funds|cash|capital)|take your money out (whenever|any ?time|at any)|(insured|protected) (for )?up to ${MONEY}`,
      unless: anyOf(isACaution, sentenceHas(phrase`fdic|sipc|roth|factor|tend\w*|generally|typically`)),
    },
  ],
};
