import { forEveryFirm, type Context, type Rule } from '../rule';
import { ending, opening, phrase, words } from '../text/words';
import { anyOf, containing, followedBy, precededBy, sentenceHas, sentenceLacks } from './exceptions';

const REGULATOR = words`sec|s\.e\.c\.?|securities (and|&) exchange commission|finra|nasd|cftc|nfa|sipc|fdic|irs|federal reserve|
  (u\.?s\.? |federal |state )?government|(\w+ )?regulators?|(state )?securities (board|division|commission\w*)|department of labor`;
const APPROVED = words`approved|endorsed|certified|accredited|sanctioned|vetted|recommended|verified|blessed|cleared|validated`;

export const regulatorApproval: Rule = {
  id: 'regulator-approval',
  source: 'Investment Advisers Act, section 208(a); FINRA Rule 2210(e)',
  severity: forEveryFirm('block'),
  claims: [
    {
      message: 'Regulators register firms. They do not approve, certify or recommend them.',
      suggestion: 'Say “registered with”, and add: “Registration does not imply a certain level of skill or training.”',
      phrasings: [
        {
          pattern: phrase`${REGULATOR}( and \w+|/\w+)? (has |have )?(\w+ly )?(${APPROVED}|approves|endorses|recommends)|
            (${APPROVED}|sponsored|backed) (and \w+ )?by (both )?(the )?${REGULATOR}|
            (approval|endorsement|blessing|certification) (of|from|by) (the )?${REGULATOR}|${REGULATOR}('s)? (seal|stamp|endorsement|approval)`,
          unless: anyOf(
            // News of a regulator's own doings.
            followedBy(
              opening`~3 (rules?|amendments?|regulations?|changes?|proposals?|etfs?|limits?|that|checking|keeping|forms?)`,
            ),
            containing(opening`no`),
            containing(phrase`(sponsored|backed) by (the )?(u\.?s\.? |federal |state )?government`),
            sentenceHas(
              phrase`(not|never|nor|\w+n't) (been |be )?(\w+,? (or |and )?){0,4}(${APPROVED})|(not|no|nor) ~3 (constitute|imply|mean|indicate|represent)|neither`,
            ),
          ),
        },
      ],
    },
    {
      message: 'Registration is a legal requirement, and may not be offered as a sign of skill or safety.',
      suggestion:
        'State the registration alone, and add: “Registration does not imply a certain level of skill or training.”',
      phrasings: [
        {
          pattern: phrase`(registered|registration|regulated|licensed)(,? [^\s,;]{1,30}){0,9}?,? (— )?(means|puts|makes|sets|proves|shows|demonstrates|reflects|ensures|assures|confirms|signifies|attests|so|is (proof|a mark|a testament|your assurance))(,? [^\s,;]{1,30}){0,7}?[ ]
            (skill\w*|expert\w*|qualified|competen\w+|trust\w*|safe\w*|quality|excellence|rest (assured|easy)|highest|elite|in good hands)`,
          unless: anyOf(
            containing(phrase`not|no|\w+n't`),
            sentenceLacks(phrase`${REGULATOR}|investment advis[eo]r|ria`),
          ),
        },
      ],
    },
  ],
};

const NOT_A_PERSON = phrase`llc|inc|llp|lp|wealth|capital|financial|advis\w+|partners|group|management|planning|investments?|associates|
  dealer|hybrid|independent|registered|only|sec|the|an?|our|your|top|best|leading|bank|firm|services|largest|growing|boutique|based|state|fiduciary|new|why|as`;

export const riaDesignation: Rule = {
  id: 'ria-designation',
  source: 'SEC staff position on Investment Advisers Act, section 208(a)',
  severity: forEveryFirm('block'),
  claims: [
    {
      message: '“RIA” after a name reads as a credential that the person has earned. It is only a firm’s registration.',
      suggestion: 'Remove it, and write out: “[Firm] is a registered investment adviser.”',
      phrasings: [
        {
          pattern: /\b(?:RIA|R\.I\.A\.)(?![A-Za-z])/,
          evenIfDenied: true,
          unless: ({ before, after, kind }: Context): boolean => {
            if (kind === 'designations' || (kind === 'title' && /^(?:.*, )?$/.test(before))) return false;
            const name =
              /((?:[A-Z][\w'.]{0,24} ){1,2}[A-Z][a-z'][\w']{0,24})(?:,? (?:[A-Z][A-Za-z.]{1,5})[®™]?){0,6}(?:,? |,| \()$/.exec(
                before,
              )?.[1];
            return name === undefined || NOT_A_PERSON.test(name) || /^ (?:[Ff]irm|[Ss]ervices|LLC)/.test(after);
          },
        },
      ],
    },
  ],
};

const SPEAKS_OF_ITSELF = ending`(our|we are|we're|i am|i'm|as( an?| your)?|is (an?|your|the)|are your|team of|meet( your| an?)?|your trusted) ~3 \w+|
  our|we are|we're|(i am|i'm|as|is) an?|team of`;
const TITLE_CASED = /(?:\b[A-Z][\w'&]{0,24},? (?:& )?)$/;

export const advisorTitle: Rule = {
  id: 'advisor-title',
  source: 'SEC staff FAQ on Regulation Best Interest',
  severity: { broker_dealer: 'block' },
  claims: [
    {
      message:
        'A broker-dealer that is not also an investment adviser may not use “advisor” or “adviser” as a name or title.',
      suggestion: 'Use “financial professional” or “registered representative”.',
      phrasings: [
        {
          pattern: phrase`advis[eo]rs?`,
          unless: anyOf(
            precededBy(
              ending`not ~2 \w+|tax|legal|municipal|commodity trading|academic|faculty|accounting|other|outside|(affiliated|separate|third party) ~2 \w+`,
            ),
            ({ kind, before, matched }) =>
              kind !== 'name' &&
              kind !== 'title' &&
              !SPEAKS_OF_ITSELF.test(before) &&
              !(matched.startsWith('A') && TITLE_CASED.test(before)),
          ),
        },
      ],
    },
  ],
};

export const investmentCounsel: Rule = {
  id: 'investment-counsel',
  source: 'Investment Advisers Act, section 208(c)',
  severity: { ria: 'evidence', hybrid: 'evidence' },
  claims: [
    {
      message:
        '“Investment counsel” is reserved for firms whose main business is advice, much of it continuous supervision.',
      suggestion: 'Keep proof that your firm qualifies, or say “investment adviser”.',
      phrasings: [{ pattern: phrase`investment counsel(l?ors?)?` }],
    },
  ],
};
