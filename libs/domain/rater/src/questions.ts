/** Something that a good answer to a question has, and what to say when it is missing. */
export interface Aspect {
  shownBy: RegExp;
  advice: string;
}

export interface Guide {
  /** Recognises the question in someone else's words. */
  askedAs: RegExp;
  aspects: readonly Aspect[];
  /**
   * `wording` is good in everyday words, without names or numbers. `terms` may be all clichés, a `list` needs no
   * sentences, and `taste` need not speak of money or clients.
   */
  asksFor?: 'wording' | 'terms' | 'list' | 'taste';
}

const any = (alternatives: string): RegExp => new RegExp(`\\b(?:${alternatives.replace(/\n\s*/g, '')})`);

const PEOPLE =
  any(`father|mother|dad|mom|parent|grand|aunt|uncle|sister|brother|wife|husband|spouse|widow|friend|neighbo|
  colleague|teacher|nurse|doctor|physician|dentist|engineer|owner|founder|executive|farmer|pilot|veteran|officer|couple|
  retiree|attorney|lawyer|professor|employee|immigrant|women|kids|children|\\w+ (?:who|in their)\\b`);
const TIMES =
  any(`(?:every|each|a|per|same|next|business) (?:day|week|month|quarter|year|spring|summer|fall|winter)|twice|
  annual|yearly|quarterly|monthly|weekly|january|april|october|november|december|within|minutes?\\b|hours?\\b|weeks\\b`);
const MONEY_MATTERS =
  any(`pension|social security|medicare|roth|401|403|529|ira\\b|tax|estate|will\\b|trusts|stock|equity|option|
  rsu|insurance|annuit|mortgage|debt|loan|college|tuition|inherit|divorce|sale|sell|budget|withdraw|charit|cash|paycheck`);
const REASON = any('because|since|so that|reminds|means|feels?|sounds?|the way|how they|which');
const EXAMPLE: Aspect = {
  shownBy: any('for (?:example|instance)|such as|when|last (?:year|month|week)|once|one client|\\d'),
  advice: 'Give one real example: what had happened and what you did, without naming the client.',
};

export const GENERAL_ASPECTS: readonly Aspect[] = [EXAMPLE];

/** By slide key. Of two that recognise a wording, the earlier is taken. */
export const GUIDES: Readonly<Record<string, Guide>> = {
  language_to_avoid: { askedAs: /avoid|never (use|say)/, aspects: [], asksFor: 'terms' },
  language_to_keep: {
    askedAs: /keep|phrases/,
    asksFor: 'wording',
    aspects: [
      {
        shownBy: /["“”]|(?:^| )'/,
        advice: 'Put the exact words in quotation marks, so that we keep them as they are.',
      },
      {
        shownBy: any('because|since|repeat|remember|clients (?:say|use|love|quote)|means'),
        advice: 'Say why each phrase works, or where clients hear it.',
      },
    ],
  },
  logo: {
    asksFor: 'taste',
    askedAs: /logo/,
    aspects: [
      {
        shownBy: any("no|not|never|avoid|nothing|don't|because|from"),
        advice: 'Name a place or an object that means something to the firm, and anything you never want to see.',
      },
    ],
  },
  additional_brand_admiration: {
    asksFor: 'taste',
    askedAs: /admire|brands? .{0,40}(love|like)/,
    aspects: [{ shownBy: REASON, advice: 'Name the brand, and the one thing about it that you would like to borrow.' }],
  },
  technology_importance: {
    askedAs: /technolog/,
    aspects: [
      {
        shownBy: any('portal|video|zoom|app\\b|paper|text|chat|sign|dashboard|remote|in person|phone'),
        advice: 'Name what clients really use: a portal, video calls, texts or paper.',
      },
    ],
  },
  inspiration: {
    askedAs: /inspir|start|found|origin/,
    aspects: [
      {
        shownBy: any('when|after|ago|watched|saw|realised|realized|remember|(?:19|20)\\d\\d'),
        advice: 'Take us to the moment you decided to start the firm. Where were you, and what had just happened?',
      },
      {
        shownBy: PEOPLE,
        advice: 'Tell us about the person behind that decision: a parent, a first client, a colleague.',
      },
      {
        shownBy: any("instead|nobody|no one|wouldn't|couldn't|did not|didn't|rather than|tired of|quota|left|quit"),
        advice: 'Say what you saw being done badly, and what you set out to do instead.',
      },
    ],
  },
  client_takeaway: {
    askedAs: /take ?away|website/,
    asksFor: 'wording',
    aspects: [
      {
        shownBy: any('i\\b|me\\b|my\\b|finally|these people|they (?:will|have|get|know)'),
        advice: 'Write it as the visitor would say it to their partner: “These people…”',
      },
    ],
  },
  standout: {
    asksFor: 'list',
    askedAs: /stand ?out|three things/,
    aspects: [
      {
        shownBy: MONEY_MATTERS,
        advice: 'Make each of the three something that the firm down the street could not claim.',
      },
    ],
  },
  benefits_of_you: {
    askedAs: /benefit|life different|after (a year|working)/,
    aspects: [
      {
        shownBy: any('stop|no longer|used to|instead of|anymore|now\\b|finally'),
        advice: 'Give a before and an after: what did clients do or dread that they no longer do?',
      },
      EXAMPLE,
    ],
  },
  difference: {
    askedAs: /differ|apart|unique|competit/,
    aspects: [
      {
        shownBy: any("do not|don't|never|no \\w+|refuse|instead|unlike|most (?:firms|advis)|only"),
        advice: 'Name something that other firms do and you refuse to, or the other way round.',
      },
      {
        shownBy: any('fees?\\b|charge|price|minimum|commission|meeting|call|visit|answer|reply'),
        advice:
          'Say what a client would notice in the first month: how you meet, how you charge, who answers the phone.',
      },
      { shownBy: MONEY_MATTERS, advice: 'Name the subject that you know better than a generalist does.' },
    ],
  },
  client_solutions: {
    askedAs: /problem|solv|solution|challenge|pain/,
    aspects: [
      {
        shownBy: any('when|after|before|just|come to us|call us|arrive'),
        advice: 'Say what has usually just happened when someone first calls you.',
      },
      {
        shownBy: MONEY_MATTERS,
        advice: 'Name the decisions you help with, such as a pension election or the sale of a business.',
      },
    ],
  },
  importance_to_audience: {
    askedAs: /why .{0,60}(matter|important)|at stake/,
    aspects: [
      {
        shownBy: any(
          "cannot|can't|chance|mistake|wrong|cost|lose|miss|otherwise|difference between|if |without|deadline",
        ),
        advice: 'Say what it costs your clients when this goes wrong.',
      },
    ],
  },
  team_topics: {
    asksFor: 'list',
    askedAs: /topic|talk about|subject/,
    aspects: [
      {
        shownBy: MONEY_MATTERS,
        advice: 'Narrow each topic to a question you are asked: not “retirement”, but “when to claim Social Security”.',
      },
    ],
  },
  team_skills: {
    asksFor: 'list',
    askedAs: /skill|team|expertise|good at/,
    aspects: [
      {
        shownBy: any('spent|former|background|used to|before|trained|taught|career|cpa|cfa|cfp|degree|worked'),
        advice: 'Go person by person, by name, with what each did before this firm.',
      },
      {
        shownBy: any('handles|builds?|runs|does|speaks?|knows|writes|reads|explains?|chas'),
        advice: 'Name the jobs that everyone hands to each of them.',
      },
    ],
  },
  process: {
    asksFor: 'list',
    askedAs: /process|steps|in touch|onboard/,
    aspects: [
      {
        shownBy: any('then|next|after|second|step|finally|begin'),
        advice: 'Give the steps in order, from the first call to the regular review.',
      },
      { shownBy: TIMES, advice: 'Say how long each step takes, and how often you meet afterwards.' },
    ],
  },
  key_features: {
    asksFor: 'list',
    askedAs: /feature|client get|services|offer/,
    aspects: [
      {
        shownBy: any('written|report|review|projection|analysis|calendar|dashboard|portal|summary|checklist|meeting'),
        advice: 'List the things a client can hold or attend: the written plan, the tax review, the family meeting.',
      },
      { shownBy: TIMES, advice: 'Say how often each one comes around.' },
    ],
  },
  client_desires: {
    askedAs: /desire|want|who are your clients|ideal client|audience/,
    aspects: [
      { shownBy: PEOPLE, advice: 'Say who your clients are: their work, their age and where they live.' },
      {
        shownBy: any(
          'house|home|travel|grandchild|kids|college|sabbatical|optional|burden|cabin|farm|boat|church|give|part time|quit|stop work|by (?:\\d|fif|six)',
        ),
        advice: 'Say what the money is for, in their words: the cabin, the grandchildren, Fridays off.',
      },
    ],
  },
};
