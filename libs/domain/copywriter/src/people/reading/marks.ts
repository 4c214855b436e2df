import { JOKE, PRIVATE_MARK, SENSITIVE } from '../../facts/asides';
import { pattern } from '../words/lists';

/** The shared marks, and the curter ones of notes about a person. */
export const PRIVACY = pattern`${PRIVATE_MARK.source}|\b(?:
  (?<!\b(?:we|I|they|who|you|he|she) )(?:don’t|do not|never|not to) (?:\w+ly )?(?:put|use|say|list|share|post|write|add|call|bring|go there|go into|get into|talk about)\b|
  (?:we|I) (?:don’t|do not|never|won’t) (?:advertise|mention|publicize|discuss|talk about)|(?:prefers?|rather|wants?|like) (?:\w+ ){0,2}(?:not|to keep|kept|left)\b|
  (?:doesn’t|does not|wouldn’t|don’t|do not) want (?:\w+ ){1,5}(?:in|on|out|mentioned|known|listed|public|know|knowing|shared|published)\b|
  (?:doesn’t|does not|didn’t|wouldn’t|don’t|do not) (?:want|like) (?:any of )?(?:that|this|it)\b|(?:\w+n’t|not) (?:comfortable|OK) (?:with|\w+ing)|asked (?:\w+ )?not to|hates (?:it )?when|(?:shy|sensitive|touchy|private) about|
  (?:keep|leave|take|left|kept|stays?) (?:\w+ ){0,3}(?:off|out|private|quiet)(?= (?:of )?(?:the |his |her |my )?(?:site|web|bio|new|please|record|internet|for now)|[,.)]|$)|
  (?:nothing|no (?:mention|details?|word)) (?:about|of|on|re)\b|no (?:family|kids?|personal|photos?|age) (?:stuff|information|details|names|in|on)|
  (?:omit|remove|delete|skip)\b|(?<!\b(?:to|I|we|they|clients) )(?:take|cut|edit) out (?=the|that|my|his|her|any)|(?:drop|lose|cut|strike|scratch|nix|forget) the (?=(?:\w+ )?(?:part|bit|line|sentence|thing)\b)|(?:not|never) (?:in|for) print|private$|not (?:for|on|in) (?:the |his |her |my )?(?:internet|web|clients|anyone|publishing|bio)|not to be (?:shared|published|mentioned|used|repeated)|
  (?:hers|his|theirs|her story|his story|not mine) to (?:tell|share)|(?:not|\w+n’t)(?: been)? (?:told|announced)|we not (?:name|mention|list|include|say)|(?:don’t|doesn’t|do not|does not) know(?: (?:that|this|it))?(?: yet|$)|
  (?:nobody|no one) (?:\w+ )?knows|(?:nobody|no one)’s business|hush|shh+|secret\b|under wraps|between us\b|internal\b(?! (?:audit|whole|Revenue|medicine|control))|for you only|just so you know|can’t use)`;

/** A mark with one of these at its end has named nothing itself, and so speaks of other words. */
export const POINTS_BACK = pattern`^(?:(?:that|this|it|those|these|them|any|all|of|in|on|out|off|up|there|here|the|a|part|bit|one|please|yet|either|though|obviously|now|for|
  anywhere|online|site|website|bio|his|her|my|new|to|clients|publicly|thanks|public|mention|ever|too|last|about)\b[ ,.!]*)*$`;

export const PERSONAL_MATTER = pattern`${SENSITIVE.source}|\b(?:widow(?:ed|er)?(?!s)\b|late (?:wife|husband|son|daughter)|passed away|(?:just|recently) passed$|died|death|chapter (?:7|11|13)|lost (?:my|his|her|their|a) (?!bet)|Al-Anon|twelve[- ]step|12[- ]step|support group for (?:my|his|her)|insomnia|migraine|stutter|lesion|insulin|Libertarian|handgun|lupus|Crohn|leukemia|lymphoma|epilep|arthritis|multiple sclerosis|dialysis|chronic|deaf\b(?! \w)|blind\b|(?:son|daughter|child) (?:with|has) (?:special needs|a disab)|(?:wife|husband|son|daughter) passed(?! the)|baby on the way|bad (?:hip|back|knee|heart)|hearing aid|wheelchair|memory is|indicted|convicted|got hurt|DACA|
  survivor(?! (?:benefit|election|annuit|option|plan))|remission|ill\b|sick\b(?! (?:leave|days|time))|disabled|disability(?! (?:insurance|planning|benefit|claim|income|case|exam|rights|advoca|services|law|attorney))|autis\w+|ADHD|PTSD|bipolar|diabet\w+|Parkinson\w*|
  stent|tremor|bypass|transplant|injur\w+|(?<!no )accident|treatment|recovery|recovering from|sobriety|AA\b|medication|hospitalized|health (?:issue|problem|scare|reason)|burn(?:ed|t) out|burnout|
  (?:maternity|paternity|medical|on) leave|expecting|due in|baby due|second (?:wife|husband|marriage)|remarried|single(?! (?:mom|mother|dad|father|parent|women))\b|dating|engaged\b|
  retir(?:es|ing)\b|(?:plans?|going|about|wants?) to (?:retire|leave|quit|sell)|leaving|quitting|notice\b|buying (?:me|him|her|us) out|probation|terminated|suspended|fined\b|suing|
  disclosure|lien|debts?\b(?<=(?:his|her|my|in) debts?)|gambl\w+|immigration|refugee|asylum|homeless|foster care|was adopted|undocumented|visa\b|green card|salary|underpaid|Republican|Democrat|running for|years old|failed|flunked|dropout|dropped out|crypto)`;

export const JEST = pattern`${JOKE.source}|\b(?:ha\b|allegedly|self-proclaimed|wannabe|frustrated|would-be|in (?:his|her|my|your) dreams|in (?:theory|spirit)|video game\b|for (?:about )?\w+ (?:minutes|seconds)|recovering|so-called|world’s|runs on|addict|junkie|nerd|geek|snob|wizard|ninja|rock ?star|the glue|(?:our|my) rock|lifesaver|right (?:hand|arm)|secret weapon|in line|sane\b|
  chaos|drives? (?:me|us|him|her|everyone)|puts? up with|long-suffering|the real boss|runs the (?:place|show|house)|(?<!all )my life|our lives|a pulse|for (?:my|his|her) sins)`;

export const HEDGE = pattern`\?|\b(?:I think|I believe|I guess|maybe|probably|possibly|not sure|or so|or something|(?:double[- ])?check (?:that|this|with|the|on)|need to (?:check|confirm|verify)|confirm|verify|
  supposedly|apparently|might|ask (?:him|her)|don’t quote|something like that|can’t remember|I forget|TBD)\b|^check$`;

/** Takes back what came just before. */
export const RETRACTION = pattern`^(?:no|nope|wait|sorry|correction|not really|not anymore|no longer|not yet|never mind|scratch that|I wish|just kidding|kidding|jk|almost|sort of|gave up|used to|not any more|in (?:his|her|my) dreams)$|
  \b(?:no wait|nope|wait no|no sorry|no actually|actually no|I meant?|never (?:finished|graduated|completed)|didn’t (?:finish|graduate|complete)|did not (?:finish|graduate|complete)|no degree|dropped out|
  (?:not|doesn’t|don’t) (?:\w+ ){0,3}any ?more|gave (?:it|that) up|(?:quit|stopped|sold (?:it|them)|stepped down)(?: \w+){0,3}$|when (?:I|s?he) was (?:young|a kid|little)|as a (?:kid|child|girl|boy)|back in the day|out of date|outdated|that was years ago|that’s wrong|(?:that’s )?not true|term ended)`;

export const PAGE_FURNITURE = pattern`^(?:[a-z] ){4,}[a-z]$|»|«|^(?:references available|back to top|e-?mail\b|contact\b|call \w+$|meet \w+|about \w+$|our team|download|view |connect\b|follow\b|linkedin|print$|insert\b|s?he’s new$|photo\b|headshot|share$)|@|\b\d{3}[-.]\d{4}`;
