import { cleanLine, parseName, type Fact, type Person } from '@brandwright/contracts';
import { certainForm, isWord, list, withArticle } from '@brandwright/english';
import { isUsable } from '../../facts/reading';
import type { Guard } from '../../guard/guard';
import { splitDesignations } from '../reading/marks-in-doubt';
import { pattern } from '../words/lists';
import { DUTY, FIELD, isJob } from '../words/work';

const ABBREVIATIONS = new Map(
  `mtg=meeting, sr=senior, jr=junior, svc=service, svcs=services, mgr=manager, dir=director, ops=operations, asst=assistant, assoc=associate,
  admin=administrative, mgmt=management, exec=executive, coord=coordinator, pres=president, vp=vice president, svp=senior vice president,
  evp=executive vice president, cofounder=co-founder, fin=financial, adv=advisor, mktg=marketing, rep=representative, acct=account, ceo=CEO,
  coo=COO, cfo=CFO, cio=CIO, cco=CCO, csa=client service associate, fa=financial advisor, &=and, +=and`
    .split(/,\s+/)
    .map((entry) => entry.split('=') as [string, string]),
);
const HEADS_THE_FIRM =
  /^(?:founder|co-founder|owner|proprietor|co-owner|president|CEO|chair(?:man|woman)?|chief executive officer|managing (?:partner|member|principal))$/;
const ONLY_ONE = pattern`^(?:founder|owner|proprietor|president|chair(?:man|woman)?|chief .*|C[A-Z]O|treasurer|controller|sole proprietor|office manager|.+ lead|head of .*|director of .*|\w+ director(?<!managing director))$`;
const TAKES_NO_ARTICLE =
  /^(?:managing (?:partner|member|principal)|(?:\w+ )?vice president (?:of|for) .*|of counsel|.* emeritus)$/;
const MORE_POSTS =
  /(?:chairman|chairwoman|counsel|receptionist|liaison|concierge|strategist|ambassador|advocate|C[A-Z]O|co-founder|co-owner|emeritus|\w{3,}[eo]r)$/;
const DEPARTMENT =
  /^(?:tax|outreach|operations|compliance|marketing|client services?|accounting|investments|planning|administration|bookkeeping|research|insurance|client relations|reception|trading|practice transitions|client \w+|business development|human resources|IT|technology|communications|\w+ (?:services|operations|support|relations))$/;

/** These say "Dr." themselves. */
const DOCTORATE = /^(?:Ph\.?D|M\.?D|Ed\.?D|DDS|DMD|DVM|PharmD|DPT)\.?$/;

function inLowerCase(title: string): string {
  return title
    .replace(/[\p{L}&+]+\.?/gu, (typed) => {
      const [word, lower] = [typed.replace('.', ''), typed.replace('.', '').toLowerCase()];
      const isAcronym = /^\p{Lu}{2,4}$/u.test(word) && /\p{Ll}/u.test(title);
      const isName = !isWord(lower) && !isJob(lower) && (isWord(word) || /.\p{Lu}/u.test(word));
      return ABBREVIATIONS.get(lower) ?? (isAcronym || isName ? word : isWord(lower) ? certainForm(lower) : lower);
    })
    .replace(/^administrative$/, 'administration')
    .replace(/administrative$/, 'administrator');
}

const isPost = (part: string): boolean => {
  const own = part.replace(/ (?:of|for) .*/, '');
  return MORE_POSTS.test(own) || isJob(own.split(' ').at(-1) ?? '');
};

/** What a title says after a name: "is an associate planner at Cedar Gate". Parts that name no post are passed over. */
export function postAt(typed: string, firm: string, guard: Guard): string {
  const title = cleanLine(typed)
    .replace(/(?<=\w),? (?:(?:&|and|\/|aka|[-–]) )?["“].*["”]$/, '')
    // A rank that someone retired with is no post at the firm.
    .replace(/(?:[,/|&]| and) [^,/|&]*\(ret(?:ired|\.)?\)/i, '')
    .replace(/ ?(?<!\d)\([^)]*\)/g, '');
  const isFit = (part: string): boolean => guard.tolerates(part, 'title') && guard.allows(part);
  const allowed = isFit(title)
    ? title
    : title
        .split(/ [/&|] |, | and /)
        .flatMap((part) => [part, part.replace(/^Senior /i, '')].find(isFit) ?? [])
        .join(' / ');
  const parts =
    allowed && title.length <= 80
      ? inLowerCase(allowed)
          .replace(/\btax (?:guy|gal|lady)\b/, 'tax')
          .replace(/(?<=\b(?:vice president|director)) (?!of |for |and |emeritus)(?=\w)/, ' of ')
          .split(/ ?[/,|;] ?| [-–—] /)
      : [];
  const roles = parts.flatMap((part) => (part.split(' and ').every(isPost) ? part.split(' and ') : [part]));
  const posts = roles.filter(isPost);
  const department = roles.find((part) => DEPARTMENT.test(part) && !isPost(part));
  if (posts.length === 0) {
    if (roles.includes('front desk')) return `works at the front desk at ${firm}`;
    const areas = roles
      .flatMap((part) => part.split(' and '))
      .filter(
        (part) => DEPARTMENT.test(part) || [DUTY, FIELD].some((words) => words.test(part.split(' ').at(-1) ?? '')),
      );
    if (areas.length > 0) return `works in ${list(areas).replace(/^(?:front |back )?office$/, 'the $&')} at ${firm}`;
    return parts.length === 1 && /^\p{Lu}\p{L}+(?: \p{L}+){0,4}$/u.test(title)
      ? `serves as ${parts[0]} at ${firm}`
      : `works at ${firm}`;
  }
  const [first = ''] = posts;
  const charge = department ?? roles.find((part) => !isPost(part) && DUTY.test(part));
  const isOver = charge && /(?:vice president|director|head)$/.test(first) && posts.length === 1;
  const named = isOver
    ? `${first} of ${charge}`
    : posts.length > 2
      ? `${posts.slice(0, -1).join(', ')} and ${posts.at(-1)}`
      : posts.join(' and ');
  const hours = roles.some((part) => /^part[- ]time$/.test(part)) ? 'part-time ' : '';
  const post = TAKES_NO_ARTICLE.test(isOver ? named : first)
    ? named
    : ONLY_ONE.test(first) && !hours
      ? `the ${named}`
      : withArticle(hours + named);
  const where = HEADS_THE_FIRM.test(posts.at(-1) ?? '') ? 'of' : 'at';
  // A slash parts two roles, where a comma names the post's department.
  if (department && !isOver && title.includes('/')) return `is ${post} and works in ${department} at ${firm}`;
  return `is ${post}${department && !isOver && where === 'at' ? ` in ${department}` : ''} ${where} ${firm}`;
}

/** The name with the marks that may follow it, and the comma that closes them. */
export function fullName(person: Person, facts: Fact[], guard: Guard): string {
  const own = facts.filter(({ kind }) => kind === 'designation');
  const studied = facts.filter((fact) => fact.kind === 'studying' && isUsable(fact)).map(({ value }) => value);
  // A typed mark that is in doubt has a fact, which speaks for it.
  const withheld = own.flatMap(({ quote, value }) => [quote, `${quote}®`, value]);
  const sure = splitDesignations(person).marks.filter(
    (mark) =>
      !withheld.includes(mark) &&
      !studied.some((value) => value.split(' ').includes(mark)) &&
      guard.tolerates(mark, 'designations'),
  );
  const { plain, honorific } = parseName(person.name, person.designations);
  const { designations } = parseName('', [...sure, ...own.filter(isUsable).map(({ value }) => value)].join(', '));
  const isUnwanted =
    honorific !== '' &&
    (pattern`\b(?:skip|drop|no|not|without|omit|don['’]?t (?:use|put|say|call \w+)) (?:the )?["“']?${honorific.replace(/[^a-z ]/gi, '')}\b`.test(
      person.bio,
    ) ||
      (honorific.startsWith('Dr') && designations.some((mark) => DOCTORATE.test(mark))));
  const name = [isUnwanted ? plain.slice(honorific.length).trim() : plain, ...designations].join(', ');
  return name.includes(',') ? `${name},` : name;
}
