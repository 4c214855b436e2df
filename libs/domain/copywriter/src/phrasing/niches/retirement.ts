import type { Niche } from './niche';

export const RETIREMENT: readonly Niche[] = [
  {
    key: 'near-retirement',
    called: {
      'people nearing retirement':
        'pre-? ?retirees|near[- ]retirees|(?:people|folks|those|individuals) (?:who are )?(?:nearing|near|approaching|close to|about to enter) retirement|(?:people|folks) about to retire',
      'couples nearing retirement':
        'couples (?:who are )?(?:nearing|near|approaching|close to) retirement|couples about to retire',
      'people planning for retirement': '(?:people|folks) (?:planning|preparing) (?:for retirement|to retire)',
    },
    signs:
      /\b(?:social security|medicare|rollovers?|retirement date|last paycheck|roth conversions?|years (?:from|before|out from) retir\w+|retirement readiness|ready to retire|when to claim|pension elections?|bridge to medicare|home stretch|last day of work|retirement countdown|final working years)(?!\w)/i,
    broad: true,
    taglines: `
      For the years after the last paycheck
      From saving to living on it
      Get ready for life after work
      Retirement, thought through
      !Know where you stand before you retire
      A plan for the day work becomes a choice`,
    headlines: `
      t:Financial guidance for $who, before the last paycheck and after
      t:Sound advice for $who, as the working years wind down
      m:Financial planning for $who, from “someday” to a date
      m:Helping $who plan for life after the paycheck
      p:Thoughtful advice for $who, with the years ahead in mind
      p:Financial advice for $who, as retirement gets closer`,
    situations: `
      The last few working years hold some of the biggest financial decisions of a lifetime.
      Saving for retirement is one skill, and living on the savings is another.
      As retirement gets closer, “someday” turns into a date on the calendar.
      Near retirement, Social Security, health insurance and taxes all need answers at once.
      Most people retire only once, with no chance to practice.
      After decades of paychecks, it is hard to picture a month without one.
      !You have saved for years, and now you want to know whether it is enough.
      !You can see retirement from here, and the questions are getting more specific.`,
    questions: `
      Do I have enough to retire?
      When should I claim Social Security?
      Where will my income come from?
      What will I do about health insurance?
      What if the market falls just as I retire?
      Would working one more year make a difference?`,
    hopes: `
      people reach their last day of work knowing what comes next
      people choose a retirement date with the facts in front of them
      nobody has to guess whether it is time to retire`,
  },
  {
    key: 'retirees',
    called: {
      retirees: 'retirees|retired (?:people|folks|individuals)',
      'retired couples': 'retired couples',
      'older adults': 'older adults|seniors|senior citizens',
      'recent retirees': '(?:recent|new) retirees',
    },
    signs:
      /\b(?:rmds?|required minimum distributions?|medicare|social security|grand(?:kids|children)|withdrawals?|long[- ]term care|irmaa|medigap|fixed incomes|already retired|retirement communit(?:y|ies)|ccrcs?|aging in place|qualified charitable distributions?|pension checks?)(?!\w)/i,
    broad: true,
    taglines: `
      For the years after the work is done
      Planning for life in retirement
      Retirement, one good year at a time
      A long view of life after work
      !Your time is your own now
      For the life that comes after the career`,
    headlines: `
      t:Financial guidance for $who, year after year
      t:Sound advice for $who, after a lifetime of work
      m:Helping $who plan for the years ahead
      m:Helping $who plan for life after the paycheck
      p:Thoughtful advice for $who, with the years ahead in mind
      p:Financial advice for $who, with the next generation in mind`,
    situations: `
      The paychecks stop at retirement, but the financial decisions keep coming.
      After a lifetime of saving, spending can feel surprisingly hard.
      Retirement can last for decades, and needs change along the way.
      In retirement, income, taxes and health care all pull on the same savings.
      Market news sounds different to someone who is living on savings.
      Retirement brings more time for family and new questions about how to help them.
      !You worked a long time for these years, and you would rather not spend them worrying about money.
      !You have better things to do in retirement than study account statements.`,
    questions: `
      How much can I spend each year?
      Will my money last as long as I do?
      Which account should I draw from first?
      What if I need care later on?
      Can I afford to help my family?
      Are my affairs in order?`,
    hopes: `
      retirees have time for the people they love and a clear view of their money
      retirees know what they can afford to spend and to give
      money takes up less of the day for people in retirement`,
  },
];
