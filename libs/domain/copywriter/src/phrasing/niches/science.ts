import type { Niche } from './niche';

export const SCIENCE: readonly Niche[] = [
  {
    key: 'life-sciences',
    called: {
      'life science professionals':
        'life[- ]sciences? (?:professionals|employees|workers)|people in (?:the )?life sciences',
      'biotech professionals': 'biotech(?:nology)? (?:professionals|employees|workers)|people in biotech',
      'pharmaceutical professionals':
        '(?:bio)?pharma(?:ceutical)?(?: industry| company)? (?:professionals|employees|workers)|people in pharma',
      'pharma and biotech professionals':
        '(?:pharma(?:ceutical)? (?:and|&) biotech|biotech (?:and|&) pharma(?:ceutical)?) (?:professionals|employees)',
      'life science executives':
        '(?:life[- ]sciences?|biotech|(?:bio)?pharma(?:ceutical)?) (?:executives|execs|leaders)',
      'biotech scientists': 'biotech (?:scientists|researchers)',
      'pharmaceutical scientists': 'pharma(?:ceutical)? (?:scientists|researchers)',
      'clinical research professionals': 'clinical research professionals',
    },
    signs:
      /\b(?:biotech(?:s|nology)?|(?:bio)?pharma|pharmaceuticals?|life sciences?|clinical (?:trials?|stage|holds?)|phase (?:2|3|ii|iii) (?:trials?|data|results)|fda|pdufa|readouts?|drug (?:development|discovery|candidates?|approvals?)|preclinical|patent cliffs?|regulatory affairs|medical affairs|bench scientists?|biologics|gene therapy|cdmos?|pfizer|merck|genentech|amgen|eli lilly|abbvie|novartis|moderna)(?!\w)/i,
    taglines: `
      Planning for a career in the life sciences
      For people who work on long timelines
      For life outside the lab and the office
      A plan that allows for uncertainty
      For every phase of a career
      !Your own future deserves careful study`,
    headlines: `
      t:Financial guidance for $who, through a changing industry
      t:Sound advice for $who, at work and at home
      m:Financial planning for $who, through every phase of a career
      m:A financial plan for $who, with room for the unexpected
      p:Thoughtful advice for $who, with the whole career in view
      p:Financial advice for $who, on pay, benefits and the years ahead`,
    situations: `
      In the life sciences, one trial result can change a company’s plans overnight.
      When pay includes company stock, a job and savings can depend on the same news.
      Mergers and reorganizations are a regular part of a life science career.
      Long years of training can mean a later start on saving.
      Each new employer brings a new set of benefits to understand.
      People who work with evidence tend to want the reasons behind financial advice.
      !You work on timelines that run for years, and your own plans deserve the same patience.
      !You know that good science doesn’t always work out, so it helps to plan for more than one result.`,
    questions: `
      How much of my savings depends on my employer?
      What would an acquisition mean for me?
      How much should I keep in case my program is cut?
      How do I compare two job offers?
      Am I making good use of my benefits?
      When could I afford to retire?`,
    hopes: `
      one trial result doesn’t decide a household’s plans
      people in the life sciences can afford to follow the work they believe in
      a reorganization at work is not a crisis at home`,
  },
  {
    key: 'laboratory-and-nuclear',
    called: {
      'national laboratory and nuclear workers': 'national lab(?:oratory)? (?:and|&) nuclear (?:workers|employees)',
      'national laboratory employees':
        'national lab(?:oratory|oratories|s)? (?:employees|staff|workers|professionals)|(?:lanl|llnl|ornl|pnnl|inl|sandia) (?:employees|staff)',
      'national laboratory scientists': 'national lab(?:oratory)? (?:scientists|researchers)',
      'national laboratory retirees': 'national lab(?:oratory)? retirees',
      'nuclear workers': 'nuclear(?: industry| site)? (?:workers|employees|professionals)|hanford workers',
      'nuclear plant workers': 'nuclear(?: power)? plant (?:workers|employees|operators)',
      'nuclear engineers': 'nuclear engineers',
      'reactor operators': 'reactor operators',
    },
    signs:
      /\b(?:national lab(?:s|oratory|oratories)?|nuclear(?! famil)|reactors?|los alamos|sandia|oak ridge|livermore|hanford|savannah river site|argonne|brookhaven|pantex|y-12|lanl|llnl|ornl|pnnl|inl|nnsa|nrc|department of energy|doe (?:sites?|contractors?|labs?)|q clearances?|eeoicpa|refueling outages?|dosimet(?:ers?|ry)|health physics|tcp[12])(?!\w)/i,
    taglines: `
      Planning for people who check the details
      For a career of careful work
      A plan with the reasoning shown
      For the working years and the ones after
      Careful work deserves a careful plan
      !Know what your years of service add up to`,
    headlines: `
      t:Financial guidance for $who, in service and after
      t:Sound advice for $who, on the job and in retirement
      m:Financial planning for $who, with the reasoning shown
      m:A financial plan for $who, with benefits and savings in one picture
      p:Thoughtful advice for $who, with the whole career in view
      p:Financial advice for $who, during the working years and after`,
    situations: `
      At laboratories and nuclear sites, benefits can depend on the year a person was hired.
      A new contractor or owner can change the benefits while the job stays the same.
      People who do exacting work tend to want the reasons behind financial advice.
      Highly specialized work can mean few other employers nearby.
      Decisions about budgets and energy policy can reach all the way to a household’s plans.
      Some retirement elections are made only once, so they deserve a careful review.
      !You check everything twice at work, and your own plans deserve the same care.
      !You leave a margin for error on the job, and money calls for the same habit.`,
    questions: `
      When can I afford to retire?
      Which benefit rules apply to me?
      How do my benefits fit with my savings?
      What happens if my employer or my funding changes?
      What will I do about health insurance when I retire?
      What would my family receive?`,
    hopes: `
      laboratory and nuclear workers understand every benefit they have earned
      a change of contract at work is not a crisis at home
      a career of careful work leads to a well-planned retirement`,
  },
];
