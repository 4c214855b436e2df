import type { Niche } from './niche';

export const STAGE_AND_SCREEN: readonly Niche[] = [
  {
    key: 'theater',
    called: {
      'theater professionals':
        'theat(?:er|re|rical) (?:professionals|workers|people|artists|folks)|people (?:who work )?in (?:the )?theat(?:er|re)',
      'Broadway professionals': 'broadway (?:professionals|performers|workers)',
      stagehands: 'stage ?hands',
      'stage crews': '(?:stage|backstage|theat(?:er|re)) (?:crews?|technicians)',
      'stage managers': 'stage managers',
      'stage actors': '(?:stage|theat(?:er|re)|broadway) actors',
      'pit musicians': '(?:pit(?: orchestra)?|broadway|theat(?:er|re)) musicians',
    },
    signs:
      /\b(?:theat(?:er|re)s?|(?:off[- ])?broadway|backstage|iatse|actors['’]? equity|equity (?:cards?|contracts?|weeks)|equity[- ]league|local (?:one|802)|load-?(?:ins?|outs?)|tech (?:week|rehearsals?)|eight shows|closing notices?|show clos(?:es|ed|ing)|dark (?:weeks?|nights?)|orchestra pit|understud(?:y|ies)|summer stock|national tours?|(?:health|insurance) weeks|dressers|matinees?|lort)(?!\w)/i,
    taglines: `
      Planning for a life in the theater
      For the run and the weeks between
      From one show to the next
      For everyone who makes the show happen
      A long view of a theater career
      !A plan for your life between shows`,
    headlines: `
      t:Financial guidance for $who, through a life in the theater
      t:Sound advice for $who, during a run and after it
      m:Financial planning for $who, from one show to the next
      m:A financial plan for $who, in working weeks and dark ones
      p:Thoughtful advice for $who, with the whole career in view
      p:Financial advice for $who, at the theater and at home`,
    situations: `
      In the theater, even a long run comes to an end.
      A year of theater work can mean several employers and a stack of tax forms.
      Health coverage in the theater can depend on how much work the year brings.
      Working nights and weekends leaves few ordinary hours for paperwork.
      The weeks with a show have to pay for the weeks without one.
      Most financial advice assumes a job with no closing date.
      !You know how much preparation goes into opening night, and your future deserves some too.
      !You chose the theater for the work, and it still has to support you.`,
    questions: `
      How much should I keep for the time between shows?
      What happens to my health coverage if work slows?
      Am I setting enough aside for taxes?
      How do my benefits fit with my savings?
      Can I afford to turn down a job?
      Will I be able to retire?`,
    hopes: `
      a closing notice is not a crisis at home
      people can afford a whole career in the theater
      theater people understand every benefit they have earned`,
  },
  {
    key: 'film-crews',
    called: {
      'film and television professionals':
        '(?:film|tv|television) (?:and|&) (?:film|tv|television) (?:professionals|workers|people)|people (?:who work )?in film(?: (?:and|&) (?:tv|television))?',
      'film and television crews':
        '(?:film|tv|television) (?:and|&) (?:film|tv|television) crews?(?: members)?|below[- ]the[- ]line (?:crews?|workers)',
      'film crews': '(?:film|movie) crews?(?: members)?',
      'television crews': '(?:tv|television) crews?(?: members)?',
      'film professionals': 'film(?: industry)? (?:professionals|workers)',
      filmmakers: 'film ?makers',
      cinematographers: 'cinematographers',
      'camera operators': 'camera operators',
      'film editors': '(?:film|tv|television) editors',
      'stunt performers': 'stunt (?:performers|people)',
    },
    signs:
      /\b(?:iatse|below[- ]the[- ]line|on set|call (?:sheets?|times?)|gaffers?|(?:key|dolly) grips?|best boys?|(?:kit|box) (?:rentals?|fees?)|loan-?outs?|mpi(?:php)?|motion picture|dga|local (?:600|700|80|44|479|728)|day[- ]play(?:ers?|ing)|hiatus|pilot season|post-?production|sound ?stages?|showrunners?|film (?:industry|business|sets?|tax credits?)|meal penalt(?:y|ies)|episodic|residuals|banked hours)(?!\w)/i,
    taglines: `
      Planning for life between productions
      For the names in the credits
      From one production to the next
      For long days and the weeks between
      A long view of a career in production
      !A plan for your life after wrap`,
    headlines: `
      t:Financial guidance for $who, on set and between productions
      t:Sound advice for $who, through a career in production
      m:Financial planning for $who, from one job to the next
      m:A financial plan for $who, in busy years and slow ones
      p:Thoughtful advice for $who, with the whole career in view
      p:Financial advice for $who, during the working years and after`,
    situations: `
      In film and television, every job has a last day.
      Production leaves no time to plan, and the gaps leave no paycheck to plan with.
      A strike or a slowdown can stop work across the whole industry.
      Health coverage in production can depend on how much work the year brings.
      A year of production work can mean several employers in more than one state.
      A busy year in production says little about the next.
      !You put in long days on every production, and you want something to show for them.
      !You know what good prep is worth, and your finances deserve some too.`,
    questions: `
      How much should I keep for the time between jobs?
      What happens to my health coverage if work slows?
      Am I setting enough aside for taxes?
      How do my benefits fit with my savings?
      Can I afford to turn down a job?
      When could I afford to work less?`,
    hopes: `
      the time between productions is a time to rest
      a slow year for production is not a crisis at home
      a long list of credits leads to a well-planned retirement`,
  },
];
