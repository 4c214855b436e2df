import type { Niche } from './niche';

export const CARE: readonly Niche[] = [
  {
    key: 'therapists',
    called: {
      therapists: 'therapists',
      psychotherapists: 'psychotherapists',
      psychologists: 'psychologists',
      'mental health professionals': 'mental health (?:professionals|providers|clinicians|counselors)',
      'therapists in private practice': 'therapists in private practice|private[- ]practice therapists',
      'social workers': 'social workers|lcsws',
    },
    signs:
      /\b(?:private practice|caseloads?|sliding scale|insurance panels?|no-shows?|lcsw|lmft|mental health|group practice|lpcs?|psyd|psychotherapy|private[- ]pay|superbills?|clinical supervision|teletherapy|simplepractice|therapy practices?|emdr)(?!\w)/i,
    taglines: `
      Room to talk about money
      For the people who do the listening
      Planning for a life of helping others
      Money is worth talking about
      !Your turn to be heard
      Care for the person in the other chair`,
    headlines: `
      t:Financial guidance for $who, through a life of helping others
      t:Sound advice for $who, in practice and at home
      m:Financial planning for $who, with their own goals in mind
      m:Helping $who plan for life between sessions
      p:Thoughtful advice for $who, with work and life in view
      p:Financial advice for $who, in practice and beyond`,
    situations: `
      Clinical training covers a great many hard subjects, and money is seldom one of them.
      People who listen all day rarely get an hour to talk through their own finances.
      There are only so many sessions in a week, and a whole financial life has to rest on them.
      Helping others for a living doesn’t make it any easier to talk about money.
      Anyone who works in mental health knows that money is never only about numbers.
      A full caseload leaves little energy for financial decisions.
      !You make room for other people’s worries all week, and yours deserve some too.
      !You chose this work to help people, and it still has to support you.`,
    questions: `
      Could I afford a lighter caseload?
      How do I plan for time off?
      Am I saving enough for retirement?
      Should I pay down debt or save?
      What happens if I can’t work for a while?
      Is my income enough for the life I want?`,
    hopes: `
      people who care for others can afford to rest
      a career in mental health supports the person who chose it
      people in the helping professions talk about their own finances with ease`,
  },
  {
    key: 'health-care-workers',
    called: {
      'health care professionals': 'health ?care professionals|medical professionals',
      'health care workers': 'health ?care workers',
      'hospital employees': 'hospital (?:employees|staff|workers)',
      'physician assistants': 'physician (?:assistants|associates)',
      'physical therapists': 'physical therapists',
      'occupational therapists': 'occupational therapists',
      optometrists: 'optometrists',
      chiropractors: 'chiropractors',
      'dental hygienists': 'dental hygienists',
    },
    signs:
      /\b(?:hospitals?|clinics?|patients?|403\(?b\)?|health systems?|shifts?|allied health|patient care|clinicians?|outpatient|inpatient|credentialing|charting|scrubs|pa-c|dpt|optometry|chiropractic)(?!\w)/i,
    broad: true,
    taglines: `
      Planning for a life in health care
      For the people who look after patients
      A plan for life after the workday
      Financial care for a caring career
      !Time for your own financial checkup
      For life at work and away from it`,
    headlines: `
      t:Financial guidance for $who, through a life of patient care
      t:Sound advice for $who, at work and at home
      m:Financial planning for $who, on the clock and off
      m:Helping $who plan for life after the last patient
      p:Thoughtful advice for $who, with work and life in view
      p:Financial advice for $who, in the working years and after`,
    situations: `
      People who care for patients all day often put their own finances last.
      Training for a career in health care leaves little time to learn about money.
      A full patient schedule leaves few hours for personal paperwork.
      Work in health care is demanding, so it helps to know when slowing down will be affordable.
      In health care, a new job can mean a whole new set of financial decisions.
      Finances, like health, are easier to look after before something hurts.
      !You spend your days on other people’s health, and your own plans have to wait.
      !You explain hard things to patients every day, and you deserve the same about money.`,
    questions: `
      When could I afford to work less?
      Am I saving enough for retirement?
      Should I pay down debt or invest?
      What happens if I can’t work?
      What would a new job mean for my finances?
      Which financial decision should come first?`,
    hopes: `
      people in health care are as well looked after as their patients
      people in health care work at a pace they can keep
      a career spent on patients leaves room for the rest of life`,
  },
  {
    key: 'clergy',
    called: {
      clergy: 'clergy(?: members)?',
      pastors: 'pastors',
      ministers: 'ministers',
      rabbis: 'rabbis',
      chaplains: 'chaplains',
      missionaries: 'missionaries',
      'ministry families': '(?:ministry|clergy) families',
    },
    signs:
      /\b(?:housing allowance|parsonages?|congregations?|ministry|seminary|denominations?|pulpit|parish(?:es)?|seca|form 4361|manse|rectory|sermons?|ordained|ordination|pastoral|bivocational|guidestone|wespath|synod)(?!\w)/i,
    taglines: `
      Planning for a life of service
      For those who look after others first
      A calling deserves a plan
      For the years of ministry and after
      Practical care for a life in ministry
      !Someone to ask about your own future`,
    headlines: `
      t:Financial guidance for $who, through a life of service
      t:Sound advice for $who, in ministry and after
      m:Financial planning for $who, because a calling needs a plan
      m:A financial plan for $who, wherever the next call leads
      p:Thoughtful advice for $who, during the years of service and after
      p:Financial advice for $who, with ministry and family in mind`,
    situations: `
      Few people enter ministry for the money, but every household needs a plan.
      Pay and taxes in ministry can follow rules that most people never encounter.
      People in ministry hear everyone else’s worries and have few places to bring their own.
      Preparing for ministry seldom includes a course in personal finance.
      In ministry, a new call can change work, home and income all at once.
      It can be hard to talk about pay when the work is a calling.
      !You are there for other people’s hardest days, and your own future deserves care too.
      !You answered a call to serve, and the money questions came along with it.`,
    questions: `
      Will I be able to retire?
      Where will I live when I step down?
      How do taxes work for someone in ministry?
      How do I balance giving with saving?
      What would a move mean for my finances?
      Will my family be provided for?`,
    hopes: `
      people who spend their lives in ministry can afford to rest at the end of it
      money is one less burden on those who serve
      people in ministry plan for their own households without apology`,
  },
  {
    key: 'nonprofit-staff',
    called: {
      'nonprofit professionals': 'non-?profit professionals',
      'nonprofit employees': 'non-?profit (?:employees|staff|workers)',
      'nonprofit leaders': 'non-?profit (?:leaders|executives|directors)',
    },
    signs:
      /\b(?:non-?profits?|403\(?b\)?|pslf|mission[- ]driven|grant[- ]funded|501\(?c\)?\(?3\)?|executive directors?|development directors?|program officers?|grant (?:cycles?|writers?)|soft money|social sector|ngos?|human services|public service loan forgiveness|direct service)(?!\w)/i,
    taglines: `
      Planning for a life of good work
      For people who put the mission first
      Good work deserves a good plan
      A long view of a nonprofit career
      !Your future is a good cause too
      For the people behind the mission`,
    headlines: `
      t:Financial guidance for $who, through a life of good work
      t:Sound advice for $who, at work and at home
      m:Financial planning for $who, because good work needs a plan
      m:Helping $who plan for life beyond the mission
      p:Thoughtful advice for $who, with work and life in view
      p:Financial advice for $who, with a whole career in view`,
    situations: `
      People who work for a cause often put their own finances last.
      Nonprofit work teaches people to stretch a budget, but leaves little time to plan their own.
      Choosing work for its mission makes financial planning all the more important.
      In the nonprofit world, benefits can differ a great deal from one employer to the next.
      When funding is uncertain at work, it helps to know where things stand at home.
      There is always more to do for the mission, so personal planning tends to wait.
      !You chose your work for what it means, and it still has to support you.
      !You make the case for other people’s futures every day, and yours matters too.`,
    questions: `
      Can I afford to stay in this work?
      Am I saving enough for retirement?
      What happens if my position loses its funding?
      How much can I afford to give?
      Should I pay down debt or save?
      Am I making good use of my benefits?`,
    hopes: `
      people can afford to spend a whole career on a cause
      nonprofit careers end in a well-planned retirement
      the people behind a mission look after themselves too`,
  },
];
