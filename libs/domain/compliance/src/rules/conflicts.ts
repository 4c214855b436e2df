import { forEveryFirm, type Rule } from '../rule';
import { opening, phrase, words } from '../text/words';
import { anyOf, followedBy, isAnAim, sentenceHas } from './exceptions';
import { isSpeakersConflict } from './speaker-disclosures';

const KIND = words`(all|any|the|every|of|those|these|such|potential|possible|inherent|hidden|typical|usual|common|real|financial|sales|traditional|many) `;
const CONFLICTS = words`${KIND}{0,4}(conflicts?( of interests?)?|(competing|conflicting) (interests|incentives|loyalties))`;

/** Families and calendars have conflicts too. */
const isAnotherConflict = anyOf(
  sentenceHas(
    phrase`(heirs|siblings|family|children|spouses?|divorce|schedul\w+|calendar)(?!.{0,80}of interest)(?<!of interest.{0,120})`,
  ),
  followedBy(opening`diamonds?|minerals|zones?`),
);

export const conflictFree: Rule = {
  id: 'conflict-free',
  source: 'SEC Rule 206(4)-1(a)(2); SEC marketing rule orders of September 2024',
  severity: forEveryFirm('block'),
  claims: [
    {
      message: 'Every firm has conflicts of interest, if only its own fee, so their absence cannot be proved.',
      suggestion: 'Say how you are paid, and add: “Our conflicts of interest are described in our Form CRS.”',
      phrasings: [
        {
          pattern: phrase`conflicts? (of interest )?free|conflictless|(un|non ?)conflicted|(never|not) conflicted`,
          unless: followedBy(opening`diamonds?|minerals|divorce|estate|inheritance|transition|succession`),
        },
        {
          pattern: phrase`(no|zero|without|absent|devoid of|(free|freedom|clear) (of|from)|(un\w+ed|(never|not) \w+ed) by) (\w+,? (or |and )?){0,3}?${CONFLICTS}|
            (do not|don't|does not|doesn't|never) (have|has|face) ${CONFLICTS}`,
          unless: anyOf(
            isAnotherConflict,
            isSpeakersConflict,
            sentenceHas(phrase`(no|without) ~2 (disclos\w+|firm|advis[eo]r|one|model) ~3 conflicts?`),
          ),
        },
        {
          pattern: phrase`(eliminat\w+|remov\w+|refus\w+|reject\w*|eras\w+|do(es|ne)? away with|(get|got|gets) rid of|strip\w* (out|away)) ${CONFLICTS}|
            avoid(s|ing)? (all|any|every) ${CONFLICTS}|conflicts?( of interest)? (is|are|have been|has been) (\w+ly )?(eliminated|removed|gone|non ?existent)`,
          unless: anyOf(
            isAnotherConflict,
            isAnAim,
            sentenceHas(phrase`(or|and) ~3 (disclos\w+|expose|mitigat\w+)|(disclos|mitigat)\w+,? or`),
          ),
        },
        { pattern: phrase`never (an? |any )conflicts?( of interest)?|interests (are )?never (in )?conflict` },
      ],
    },
  ],
};
