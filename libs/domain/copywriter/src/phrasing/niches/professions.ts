import type { Niche } from './niche';

export const PROFESSIONS: readonly Niche[] = [
  {
    key: 'executives',
    called: {
      executives: 'executives|execs',
      'corporate executives': 'corporate (?:executives|execs)',
      'senior executives': 'senior (?:executives|execs)',
      'C-suite executives': 'c[- ]suite(?: executives| execs| leaders)?',
      'corporate leaders': 'corporate leaders',
    },
    signs:
      /\b(?:deferred comp(?:ensation)?|nqdc|10b5-1|blackout|concentrated (?:stock|positions?)|psus?|rsus?|severance|c[- ]suite|ltips?|serps?|409a|section 16|form 4|golden (?:parachutes?|handcuffs)|change[- ](?:in|of)[- ]control|ownership guidelines|performance shares)(?!\w)/i,
    taglines: `
      For the life outside the office
      Complex pay, clear decisions
      Planning for the career and what follows
      A long view of a demanding career
      !Put your own finances on the agenda
      For people with full calendars`,
    headlines: `
      t:Financial guidance for $who, at work and at home
      t:Sound advice for $who, through a demanding career
      m:Financial planning for $who, beyond the pay package
      m:Helping $who plan for life outside the office
      p:Thoughtful advice for $who, with the whole picture in mind
      p:Financial advice for $who, throughout a career and beyond`,
    situations: `
      Executive pay comes in many parts, each with its own timing and tax questions.
      People who make decisions all day often leave their own for last.
      An executive’s income and savings can both depend on a single company.
      A senior role can end sooner than planned, by choice or otherwise.
      The more senior the job, the less time it leaves for personal finances.
      The timing of a departure can matter as much as the terms.
      !You know the company’s numbers well, and your own deserve the same attention.
      !Your calendar fills months ahead, and your own finances rarely get a place on it.`,
    questions: `
      Does too much of my wealth depend on my company?
      What would I give up by leaving now?
      Should I defer part of my pay?
      When could I afford to step away?
      How do the parts of my compensation fit together?
      What would a new offer really be worth?`,
    hopes: `
      executives step away at a time of their own choosing
      leaders know their own finances as well as they know their companies’
      a demanding career leaves room for what comes after it`,
  },
  {
    key: 'attorneys',
    called: {
      attorneys: 'attorneys',
      lawyers: 'lawyers',
      'law firm partners': 'law firm partners',
      'trial lawyers': 'trial (?:lawyers|attorneys)',
      'law firm associates': 'law firm associates',
      'legal professionals': 'legal professionals',
    },
    signs:
      /\b(?:billable|law (?:firms?|school|practice)|big ?law|partner track|k-1s?|capital contributions?|contingency|of counsel|in-house|equity partners?|making partner|origination|lockstep|am ?law|litigators?|clerkships?|bar association|partner draws?)(?!\w)/i,
    taglines: `
      Planning for a life in the law
      For the hours that aren’t billable
      Counsel for those who give it
      A long view of a legal career
      !Make time for your own affairs
      For people who read the fine print`,
    headlines: `
      t:Financial guidance for $who, through a life in the law
      t:Sound advice for $who, in practice and at home
      m:Helping $who plan for life off the clock
      m:Helping $who plan for life outside the office
      p:Thoughtful advice for $who, in practice and beyond
      p:Financial advice for $who, with work and life in view`,
    situations: `
      Lawyers spend their days on other people’s affairs, and their own tend to wait.
      Law school teaches many kinds of analysis and very little personal finance.
      Each step in a legal career can change how the money arrives and how it is taxed.
      In the law, there is always a deadline more pressing than a personal one.
      A legal career can be hard to leave once a household depends on its income.
      People who give advice for a living know the value of an outside view.
      !You read the fine print for everyone else, and your own paperwork has to wait.
      !Your time is spoken for, and your finances get what is left.`,
    questions: `
      Could I afford to practice differently?
      Should I pay down debt or invest?
      Am I setting enough aside for taxes?
      What would a move mean for my finances?
      When could I afford to step back?
      Am I saving enough for what I earn?`,
    hopes: `
      lawyers practice because they want to
      lawyers keep their own affairs in as good order as anyone else’s
      a legal career leaves room for the rest of life`,
  },
  {
    key: 'accountants',
    called: {
      accountants: 'accountants',
      CPAs: 'cpas',
      'accounting professionals': 'accounting professionals',
      'accounting firm partners': '(?:accounting|cpa) firm partners',
      'accounting firm owners': '(?:accounting|cpa) firm owners',
    },
    signs:
      /\b(?:busy season|big (?:4|four)|public accounting|audit(?:s|ors?)?|month-end|accounting|cpa exam|pcaob|aicpa|independence rules|tax partners?|chargeable hours|deloitte|kpmg|pwc|gaap|workpapers)(?!\w)/i,
    taglines: `
      For people who know the numbers
      Planning beyond busy season
      A second look for careful people
      For the books at home
      !Time for your own numbers
      A long view of a life in accounting`,
    headlines: `
      t:Financial guidance for $who, at work and at home
      t:Sound advice for $who, through a life in accounting
      m:Financial planning for $who, beyond the next deadline
      m:Helping $who plan for their own financial future
      p:Thoughtful advice for $who, with work and life in view
      p:Financial advice for $who, in the profession and beyond`,
    situations: `
      People who work with numbers all day seldom want to face their own at night.
      Accounting records what has happened, and planning asks what should happen next.
      In accounting, another deadline always comes before personal finances.
      Accountants know the value of an independent review.
      Knowing the rules is not the same as having time to apply them at home.
      It is hard to be objective about one’s own balance sheet.
      !You keep other people’s numbers in order, and your own have to wait.
      !You know what the numbers say, and it still helps to talk through what to do about them.`,
    questions: `
      When could I afford to slow down?
      What am I too close to see?
      Do my investments fit my goals?
      What would a career move mean for my finances?
      Am I saving enough to stop when I choose?
      How do I turn savings into income?`,
    hopes: `
      accountants give their own finances the care they give everyone else’s
      accountants choose how many more busy seasons to work
      people who know the numbers have time to enjoy what they are for`,
  },
  {
    key: 'salespeople',
    called: {
      'sales professionals': 'sales professionals',
      salespeople: 'sales ?people|sales reps|sales representatives',
      'medical sales professionals': 'medical (?:device )?sales (?:professionals|reps)',
      'tech sales professionals': '(?:tech|software) sales (?:professionals|reps)',
      'sales leaders': 'sales leaders',
    },
    signs:
      /\b(?:commission checks?|quotas?|ote|comp plans?|territor(?:y|ies)|variable (?:income|pay)|pipeline|accelerators|president['’]?s club|account executives?|on[- ]target earnings|spiffs?|clawbacks?|base plus commission|sales kickoffs?|draw against|ramp periods?)(?!\w)/i,
    taglines: `
      Planning beyond the next quarter
      For big months and quiet ones
      Uneven income, steady habits
      Make the good quarters count
      !A plan for your next commission check
      A long view of a career in sales`,
    headlines: `
      t:Financial guidance for $who, in strong years and slow ones
      t:Sound advice for $who, through a career in sales
      m:Financial planning for $who, beyond the next quarter
      m:Helping $who plan for big months and quiet ones
      p:Thoughtful advice for $who, with work and life in view
      p:Financial advice for $who, when no two years are alike`,
    situations: `
      In sales, income changes every quarter and the mortgage doesn’t.
      A big commission check is easy to spend before it has been given a job.
      A new compensation plan can change a household’s income overnight.
      Most budgeting advice assumes that every paycheck is the same.
      In sales, the count starts over every year, however good the last one was.
      One great year in sales can set spending habits that an ordinary year can’t support.
      !You forecast for your company every quarter, and your own finances need a forecast too.
      !You work hard for every deal, and you want something to show for the good years.`,
    questions: `
      What should I do with a big commission check?
      How much should I keep for a slow quarter?
      What income should I base my budget on?
      Is enough being withheld for taxes?
      How long do I need to carry a quota?
      Could I afford to change companies?`,
    hopes: `
      a slow quarter at work is not a crisis at home
      people in sales have something to show for their good years
      salespeople plan their own finances as carefully as their pipelines`,
  },
  {
    key: 'professionals',
    called: {
      professionals: '(?:busy |working )?professionals',
      'mid-career professionals': 'mid[- ]?career professionals',
      'high-earning professionals': 'high[- ](?:earning|income) professionals',
      'high earners': 'high[- ](?:income )?earners',
    },
    signs:
      /\b(?:careers?|promotions?|bonus(?:es)?|open enrollment|401\(?k\)?|job offers?|employer match|workplace benefits|salary negotiations?|mid[- ]career|peak earning|henrys|lifestyle creep|backdoor roth|white[- ]collar|hsas?)(?!\w)/i,
    broad: true,
    taglines: `
      For the career and the life around it
      Planning for people with full calendars
      A long view of a working life
      Give a good income a direction
      !Put your own plans on the calendar
      For work and everything outside it`,
    headlines: `
      t:Financial guidance for $who, with a whole career in view
      t:Sound advice for $who, at work and at home
      m:Helping $who plan for life outside of work
      m:A financial plan for $who, made for a full calendar
      p:Thoughtful advice for $who, with work and life in view
      p:Financial advice for $who, throughout a career and beyond`,
    situations: `
      A demanding career leaves little time to decide what the money is for.
      As a career grows, the financial decisions grow with it.
      Earning a good income and having a plan for it are two different things.
      Personal finances rarely come with a deadline, so they slide to next weekend.
      Each new job leaves behind another account and another password.
      Work, family and the future all make claims on the same paycheck.
      !You are good at your job, and it leaves few hours for your own finances.
      !You work hard for your income, and you want to know where it is taking you.`,
    questions: `
      Am I saving enough?
      What should I do with my next raise?
      Am I making good use of my benefits?
      Could I afford to change careers?
      Which goal should come first?
      When could work become a choice?`,
    hopes: `
      busy people know where they stand
      a good career supports a good life outside it
      professionals make career choices with their finances in clear view`,
  },
];
