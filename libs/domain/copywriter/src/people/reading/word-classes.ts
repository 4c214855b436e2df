import { isWord, unknownWords } from '@brandwright/english';
import { FOODS, PASTIME, PASTIME_KIND } from '../words/leisure';
import { KIN } from '../words/life';
import { entries, NUMBER, pattern } from '../words/lists';
import { isJob } from '../words/work';

const set = (list: string): Set<string> => new Set(entries(list));

const DISHES = set(FOODS);

export const DETERMINERS = set(
  'a an the his her their my our every each several many some most all both its another other last next',
);
export const PREPOSITIONS =
  set(`in at on for with of from to as by about through across during since until after before over under
  into around near between including outside throughout within toward alongside up out off behind inside upon against along than`);
/** Words that no plain phrase about a person holds: subjects, denials, hedges, links between clauses and slang. */
export const FOREIGN =
  set(`i he she we they it you me him us them your mine ours hers this that these those there here is are was were am
  be been has have had do does did will would can could should might must not no never nothing nobody none but so because if
  when whenever where which whether who whose what why how while though although unless or then instead actual till too very really just even still only
  maybe probably supposedly apparently technically almost like yet again anymore ever always stuff thing things guy guys gal
  folks everybody everyone everything anything anyone something somebody whatever lots lot tons ton bunch bit way crazy insane
  nuts awesome cool huge weird terrible awful bad badly poorly worst best better amazing great fantastic killer mean wicked
  versus otherwise anyhow anyway obsessed ok okay yes yeah well now forever etc boss sure get gets got else much myself own`);
/** Plurals that describe the next noun, and singulars that look plural. */
const DESCRIBES = pattern`(?:ss|us|is|ics|’s|s’)$|^(?:sales|benefits|operations|sports|services|arts|claims|securities|systems|communications|
  relations|resources|parts|trusts|estates|investments|records|accounts|crimes|needs|affairs|veterans|masters|news|gas|savings|kids|
  options|futures|commodities|markets|civics|collections|admissions|weapons|signals|materials|events|payments|awards)$`;
export const ADVERBS = pattern`^(?:(?:regular|competitive|professional|occasional|local|week|dai|month|year|quarter|ear|most|main|primari|close|direct|remote|fluent|national|international)ly|family|supply|assembly|Italy|July|fly|elderly|rally|\w+-\w+)$`;
export const IS_NUMBER = pattern`^(?:${NUMBER}|\d[\d,.]*|hundred|thousand|million|dozen)$`;
export const IS_PASTIME = pattern`^${PASTIME}$`;
export const NAMES_NEXT = pattern`^(?:named|called|${KIN}|sons|daughters)$`;
export const isContent = (word: string): boolean =>
  !DETERMINERS.has(word) && !PREPOSITIONS.has(word) && word !== 'and' && word !== ',' && !IS_NUMBER.test(word);
export const isProper = (word: string): boolean => /^(?:\p{Lu}|e\p{Lu}|\d+-?\p{Lu})/u.test(word) || word === '&';
export const isPlural = (word: string): boolean =>
  (/^\p{Ll}+s$/u.test(word) && !DESCRIBES.test(word)) || word === 'children';

/** Whether each part of a word is English, a name or a figure. */
export function isKnown(word: string): boolean {
  if (word !== 'a' && (DETERMINERS.has(word) || PREPOSITIONS.has(word))) return true;
  if (
    /^\d+\(\w\)s?$|^&$|^[ap]\.m\.$|^\d+(?:st|nd|rd|th|s|K)$/.test(word) ||
    IS_PASTIME.test(word) ||
    pattern`^${PASTIME_KIND}$`.test(word) ||
    isJob(word.replace(/s$/, ''))
  )
    return true;
  if (
    /ology$|^alma$|^mater$|[áéíóúñ]/.test(word) ||
    (word.endsWith('ist') && isWord(word.slice(0, -3))) ||
    DISHES.has(word)
  )
    return true;
  if (!/^[\p{L}\d][\p{L}\d’.,®&–-]*$/u.test(word)) return false;
  return (
    isProper(word) ||
    word
      .replace(/’s?$/, '')
      .split('-')
      .every(
        (part) =>
          /^(?:\d[\d,.]*|co|pre|non|multi|ag|peewee|rec)$/.test(part) ||
          (part.length > 1 && isWord(part)) ||
          (/^[a-z]{8,}$/.test(part) && unknownWords(part).length === 0) ||
          (part.length > 7 &&
            part.endsWith('ing') &&
            !/[aeiou][^aeiouwxy]ing$|eing$/.test(part) &&
            isWord(part.slice(0, -3))),
      )
  );
}
