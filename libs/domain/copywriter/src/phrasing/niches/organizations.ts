import type { Niche } from './niche';

export const ORGANIZATIONS: readonly Niche[] = [
  {
    key: 'nonprofits',
    called: {
      nonprofits: 'non-?profits|non-?profit organi[sz]ations',
      'charitable foundations': '(?:private|community|charitable) foundations',
      endowments: 'endowments',
      'foundations and endowments': 'foundations (?:and|&) endowments|endowments (?:and|&) foundations',
      churches: 'churches',
      'nonprofit boards': 'non-?profit boards',
    },
    signs:
      /\b(?:endowments?|investment (?:policy|committees?)|spending polic(?:y|ies)|reserves|board members?|finance committees?|donors?|501\(?c\)?|upmifa|form 990|restricted (?:funds|gifts)|board[- ]designated|quasi[- ]endowments?|capital campaigns?|ocio|spending rates?|underwater funds)(?!\w)/i,
    taglines: `
      Money in service of a mission
      For this year’s work and the years ahead
      A long view of the mission
      For the boards that look after it all
      !For the funds entrusted to you
      Good work deserves careful finances`,
    headlines: `
      t:Financial guidance for $who, in service of the mission
      t:Sound advice for $who, this year and in the years ahead
      m:Financial advice for $who, with the mission first
      m:Helping $who plan beyond the next budget
      p:Thoughtful advice for $who, with the long term in mind
      p:Financial advice for $who, on the funds entrusted to them`,
    situations: `
      Every nonprofit has to balance this year’s needs against those of the years ahead.
      Board members come and go, and the money needs consistent care.
      Money given for a cause carries the trust of the people who gave it.
      Volunteer boards make serious financial decisions in a few meetings a year.
      The need for an organization’s work often rises just when its funding falls.
      A financial report is useful only if the whole board can follow it.
      !You look after money that was given for a purpose.
      !Your board has a mission to pursue and finances to oversee, often in the same hour.`,
    questions: `
      How much should my organization keep in reserve?
      How much can the organization spend each year?
      Does the investment policy still fit the mission?
      What are my duties as a board member?
      What is the organization paying for its investments?
      How do I explain the finances to the board?`,
    hopes: `
      boards understand the money they oversee
      organizations can plan their work years ahead
      good causes are ready for the lean years`,
  },
  {
    key: 'plan-sponsors',
    called: {
      employers: '(?<!(?:their|your|former|past|previous|old|different|several) )employers',
      'retirement plan sponsors': '(?:retirement )?plan sponsors',
      '401(k) plan sponsors': '401\\(?k\\)? (?:plan )?sponsors',
      'employers with retirement plans':
        '(?:employers|companies|businesses) (?:with|that offer|offering) (?:retirement|401\\(?k\\)?) plans',
    },
    signs:
      /\b(?:erisa|3\(?(?:21|38)\)?|participa(?:nts?|tion)|record ?keepers?|nondiscrimination|form 5500|plan (?:design|committees?|sponsors?)|safe harbor|auto(?:matic)?[- ]enroll(?:ment)?|tpas?|fund lineups?|fee benchmarking|qdias?|plan (?:audits?|documents?|fiduciar(?:y|ies))|408\(?b\)?\(?2\)?|pooled employer plans?)(?!\w)/i,
    taglines: `
      For the people behind the retirement plan
      A workplace plan worth understanding
      For the company and its people
      Good plans take looking after
      !For the plan your people count on
      From enrollment to retirement`,
    headlines: `
      t:Retirement plan guidance for $who and their employees
      t:Sound advice for $who, on the plan their people count on
      m:Retirement plan advice for $who, from enrollment onward
      m:Helping $who manage a workplace retirement plan
      p:Thoughtful advice for $who, with every employee in mind
      p:Retirement plan help for $who, one decision at a time`,
    situations: `
      Running a retirement plan is rarely anyone’s only job.
      Offering a retirement plan brings duties that many employers never expected.
      For many employees, the plan at work is the only investing they will ever do.
      A retirement plan’s costs can be hard to find and harder to compare.
      A plan that suited a company ten years ago may not suit it today.
      A retirement plan helps only the employees who use it.
      !You offer a retirement plan to do right by your people, and it comes with homework.
      !You have a business to run, and the retirement plan needs attention too.`,
    questions: `
      What am I responsible for as a plan sponsor?
      Are the plan’s fees reasonable?
      How do I get more employees to take part?
      Does the plan’s design still fit the company?
      Are the investment choices suitable for my employees?
      Which records should I be keeping?`,
    hopes: `
      employers understand the plans they offer
      employees know how to use the retirement plan at work
      a workplace retirement plan gets the attention it deserves`,
  },
];
