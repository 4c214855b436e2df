import type { Niche } from './niche';

export const TECHNOLOGY: readonly Niche[] = [
  {
    key: 'engineers',
    called: {
      engineers: 'engineers',
      'aerospace engineers': 'aerospace engineers',
      'civil engineers': 'civil engineers',
      'mechanical engineers': 'mechanical engineers',
      'electrical engineers': 'electrical engineers',
      'chemical engineers': 'chemical engineers',
      scientists: 'scientists',
      'STEM professionals': 'stem professionals',
    },
    signs:
      /\b(?:engineering|spreadsheets?|aerospace|monte carlo|analytical|assumptions|pe licen[sc]es?|ieee|asme|asce|matlab|solidworks|(?:safety factors?|factors? of safety)|failure modes?|first principles|design reviews?|root cause)(?!\w)/i,
    taglines: `
      Planning for people who check the math
      Good plans start with good assumptions
      For people who want to know why
      A plan with a margin for error
      !Bring your spreadsheet
      From analysis to a decision`,
    headlines: `
      t:Financial guidance for $who, from first job to retirement
      t:Sound advice for $who, through a life of solving problems
      m:Financial planning for $who, beyond the spreadsheet
      m:Financial advice for $who, with hard questions welcome
      p:Thoughtful advice for $who, with work and life in view
      p:Financial advice for $who, from analysis to decision`,
    situations: `
      People who solve technical problems for a living want to see the reasoning behind a recommendation.
      A spreadsheet can model a retirement, but it can’t say which trade-offs are worth making.
      Personal finance has many variables and no single right answer.
      Being good with numbers is not the same as having time for them.
      Any model is only as good as its assumptions, and financial plans are no exception.
      With money, the hard part is often deciding when there has been enough analysis.
      !You have your work reviewed as a matter of course, and your finances deserve a second look too.
      !You can do the math, but you may still want someone to question the assumptions.`,
    questions: `
      Are my assumptions reasonable?
      What am I missing?
      How much margin does my plan need?
      When could I afford to stop working?
      Which account should get my next dollar?
      What would have to go wrong for my plan to fail?`,
    hopes: `
      technical people trust their financial plans because they understand them
      careful thinkers get from analysis to a decision
      people who solve problems all day can leave money off the list at night`,
  },
  {
    key: 'tech-employees',
    called: {
      'tech professionals': 'tech(?:nology)? professionals',
      'tech employees': 'tech(?:nology)? (?:employees|workers)|people in tech',
      'software engineers': 'software (?:engineers|developers)',
      'startup employees': 'start-?up employees',
      'employees with equity compensation':
        '(?:employees|people|professionals) with (?:equity(?: comp(?:ensation)?)?|stock comp(?:ensation)?)',
      'employees with stock options': '(?:employees|people|professionals) with stock options',
    },
    signs:
      /\b(?:rsus?|isos?|nsos?|espp|vest(?:s|ed|ing)?|ipo|tender offers?|83\(?b\)?|stock options?|equity comp(?:ensation)?|refreshers|refresh grants?|double[- ]trigger|faang|big tech|mega[- ]backdoor|pre-ipo|strike prices?|early exercise)(?!\w)/i,
    taglines: `
      Planning beyond the next vest
      Company stock, thought through
      For pay that comes in shares
      A long view in a fast industry
      !Know what your equity is for
      From grant date to real life`,
    headlines: `
      t:Financial guidance for $who, with a whole career in view
      t:Sound advice for $who, when pay comes in shares
      m:Financial planning for $who, beyond the next vest
      m:A financial plan for $who, with equity in the picture
      p:Thoughtful advice for $who, with equity compensation in mind
      p:Financial advice for $who, with the long term in mind`,
    situations: `
      When part of a paycheck comes in stock, simple questions get complicated.
      Equity compensation comes with deadlines, tax questions and very little explanation.
      With company stock, a job and a nest egg can depend on the same employer.
      It is hard to plan a life around shares whose value keeps changing.
      Changing jobs is a bigger decision when there is unvested stock on the table.
      An offer letter says how many shares, but not what to do with them.
      !You can believe in your company and still wonder how much of its stock to hold.
      !Your equity has its own schedule, and it doesn’t wait until you have time to think.`,
    questions: `
      Should I hold my shares or sell?
      How much tax will I owe on my equity?
      What happens to my grants if I leave?
      How much company stock is too much?
      What is the equity in this offer really worth?
      When could I afford to take a break?`,
    hopes: `
      people paid in stock understand what they hold
      employees decide about their equity well before the deadline
      company stock serves the life its owner wants`,
  },
  {
    key: 'founders',
    called: {
      founders: '(?:company )?founders',
      'startup founders': 'start-?up founders',
      'tech founders': 'tech founders',
      'venture-backed founders': '(?:venture|vc)[- ]backed founders',
    },
    signs:
      /\b(?:start-?ups?|cap table|qsbs|series [a-d]|runway|secondar(?:y|ies)|term sheets?|venture|bootstrapped|liquidity|co-?founders?|seed (?:rounds?|stage)|dilution|safe notes?|convertible notes?|acqui-?hires?|y combinator|section 1202|liquidation preferences?)(?!\w)/i,
    taglines: `
      For the person behind the company
      Planning beyond the cap table
      A plan for the founder, too
      For the company years and what follows
      !Know your own runway
      A long view for people in a hurry`,
    headlines: `
      t:Financial guidance for $who, from launch to exit and beyond
      t:Sound advice for $who, with the company’s future in view
      m:Financial planning for $who, beyond the cap table
      m:A financial plan for $who, whatever the company does next
      p:Thoughtful advice for $who, in the company and beyond it
      p:Financial advice for $who, with the long term in mind`,
    situations: `
      A founder can own a great deal on paper and have little to spend.
      Founders often know the company’s runway better than their own.
      When a company takes every waking hour, personal finances wait.
      A founder’s income, savings and reputation can all ride on one company.
      Decisions made early in a company’s life can shape its founder’s finances for years.
      A founder’s financial plan has to allow for very different outcomes.
      !You have a plan for the company, and you need one for yourself.
      !You took a big risk to start something, and the rest of your finances should reflect that.`,
    questions: `
      How much should I pay myself?
      What is my own runway?
      Should I sell some shares if I get the chance?
      What would an exit mean for me after taxes?
      What if the company doesn’t work out?
      How do I plan around stock I can’t sell?`,
    hopes: `
      founders plan for themselves as carefully as they plan for their companies
      a founder’s household is ready for more than one outcome
      people who start companies know what they want the money for`,
  },
];
