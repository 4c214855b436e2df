import type { Niche } from './niche';

export const MARITIME: readonly Niche[] = [
  {
    key: 'mariners',
    called: {
      'merchant mariners': '(?:merchant |professional )?mariners|merchant (?:marines|seamen)|seafarers',
      'maritime professionals': 'maritime (?:professionals|workers|officers)',
      'tug crews': '(?:tug(?: ?boat)?|tow ?boat) (?:crews|workers|crew members)|towboaters',
      'tug captains': '(?:tug(?: ?boat)?|tow ?boat) captains',
      'harbor pilots': '(?:harbor|docking) pilots',
      'river pilots': 'river(?: ?boat)? pilots',
      'ship pilots': '(?:ship|bar|marine|maritime) pilots',
      'ship captains': '(?:ship|sea) captains',
      'ferry crews': 'ferry (?:crews|workers|employees|captains)',
      'Great Lakes sailors': 'great lakes (?:sailors|mariners|crews)',
      'ships’ officers': "(?:ship(?:s['’]|['’]s)?|deck) officers",
    },
    signs:
      /\b(?:merchant marine|maritime|tugs?|tugboats?|towboats?|barges?|wheelhouse|pilothouse|pilotage|sea (?:time|days|pay)|at sea|ashore|(?<!without a )hitch(?:es)?|jones act|meba|mm&p|siu|stcw|mmc|chief mates?|able seam[ae]n|ferr(?:y|ies)|freighters?|ore boats?|winter lay-?up|fit-?out|shipping out)(?!\w)/i,
    taglines: `
      Planning for a life on the water
      For time aboard and time ashore
      A plan for the years ashore
      For the people who work the water
      Steady habits for an unusual schedule
      !A plan for your life on land`,
    headlines: `
      t:Financial guidance for $who, aboard and ashore
      t:Sound advice for $who, through a career on the water
      m:Financial planning for $who, on watch and at home
      m:A financial plan for $who, made for a maritime schedule
      p:Thoughtful advice for $who, during the working years and after
      p:Financial advice for $who, with the years ashore in mind`,
    situations: `
      A career on the water depends on a credential and a medical certificate.
      Bills and deadlines on land don’t follow a vessel’s schedule.
      Time ashore is too valuable to spend on paperwork.
      Maritime pay and benefits can be hard to explain to anyone outside the industry.
      Work on the water sets the calendar for the whole household.
      Deciding when to come ashore for good is partly a financial question.
      !You check the weather before getting underway, and your finances deserve a look ahead too.
      !You have spent a lot of hours aboard, and it helps to know what they add up to.`,
    questions: `
      When can I afford to come ashore?
      What happens if I can’t pass my physical?
      How much should I save on my own?
      Could my family manage the finances while I’m aboard?
      How do my benefits fit with my savings?
      Could I afford to work fewer days?`,
    hopes: `
      mariners come ashore when they choose to
      the finances at home are in order before the vessel leaves the dock
      years on the water lead to good years on land`,
  },
  {
    key: 'dockworkers',
    called: {
      dockworkers: 'dock ?workers|dockers',
      'longshore workers': 'longshore(?:men| workers)|stevedores',
      'port workers': '(?:port|waterfront) (?:workers|employees)',
      'longshore families': '(?:longshore|ilwu|ila) families',
      'marine clerks': 'marine clerks',
      'port crane operators': '(?:port|container) crane operators',
    },
    signs:
      /\b(?:longshore|ilwu|ila|pma|usmx|the docks|on the waterfront|container (?:royalt(?:y|ies)|ships?|terminals?|cranes?)|marine terminals?|(?:dispatch|hiring) hall|casuals|lashers?|lashing|walking boss(?:es)?|stevedoring|straddle carriers?|top handlers?|breakbulk|gantry cranes?|qualifying years)(?!\w)/i,
    taglines: `
      Planning for a life on the docks
      For the people who move the cargo
      For busy weeks and slow ones
      A plan for after the last shift
      Make the hours count
      !Know what your hours add up to`,
    headlines: `
      t:Financial guidance for $who, on the docks and at home
      t:Sound advice for $who, through a career at the port
      m:Financial planning for $who, in busy weeks and slow ones
      m:A financial plan for $who, from first shift to last
      p:Thoughtful advice for $who, with work and family in view
      p:Financial advice for $who, during the working years and after`,
    situations: `
      Work on the docks rises and falls with the ships that come in.
      A year of long hours at the port is not always followed by another.
      Waterfront benefits take years to earn and some patience to understand.
      Moving cargo is demanding work, and one injury can change a household’s plans.
      The port runs day and night, which leaves little time for planning.
      A change in world trade can show up in a dockworker’s paycheck.
      !You put in long hours on the docks, and you want something to show for them.
      !Your hours can change from week to week, but your bills stay the same.`,
    questions: `
      When can I afford to leave the docks?
      How much should I keep for slow months?
      What happens if I’m hurt and can’t work?
      How do my benefits fit with my savings?
      What would my family receive?
      Could I afford to take fewer shifts?`,
    hopes: `
      dockworkers understand every benefit they have earned
      a slow month at the port is not a crisis at home
      people leave the docks when they are ready`,
  },
];
