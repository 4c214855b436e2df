import type { ValueWording } from './wording';

export const CHARACTER_VALUES: Record<string, ValueWording> = {
  trust: {
    theme: /\b(trust(?:ed|worthy)|(?:earn|build|their|your|clients') trust|trust us|keep (?:our|my) word)\b/i,
    tagline: `t:Trust is {earned|built} {over time|slowly}
      t:{Where trust comes first|Trust, before anything else}
      m:{It starts|Good advice starts} with trust
      m:Trust, {built|earned} {step by step|one step at a time}
      p:{Get to know us|Say hello} first
      p:Trust takes time, and that’s {fine|all right}`,
    meaning: `Trust is {earned|built} {slowly|over time}, and we {aim|intend} to {earn|deserve} it.
      {Talking|Opening up} about money takes trust. We {want|hope} to be worthy of {it|that trust}.
      We {believe|think} trust {comes from|grows out of} {keeping commitments|honest dealing}, in small things {as well as large|as much as large ones}.
      Advice is {useful|worth something} only when it can be trusted, {so|which is why} we {work|try hard} to earn that trust.
      To us, trust means that words and actions {match|agree}. {That is the standard we aim for|We try to live up to that}.
      {Nobody|No one} owes us their trust. We {see it as|think of it as} something to be earned{ over time|}.
      {A good working relationship|Any lasting relationship} {rests on|depends on} trust, and we {don’t|never want to} take it for granted.
      Money is {personal|a private subject}, and being trusted with it is a responsibility {we take seriously|that matters to us}.
      Trust {grows|builds} when small {promises|commitments} are kept, and we {mean|intend|aim} to keep ours.
      We would rather {earn|deserve} {confidence|trust} {gradually|over time} than ask for it {up front|on the first day}.
      {Candid|Honest|Useful} {conversations|talks} about money {depend|rest} on trust, so we {put|place} it {high on our list|at the center of our work}.
      We {hope|want} to be {a firm|the kind of firm} that people can {speak|talk} to {freely|openly|without hesitation}.
      Trust takes {years|a long time} to build and {a moment|very little} to lose. We {try|aim} {never to forget|to remember} that.`,
  },
  integrity: {
    theme: /\b(integrity|honest(?:y|ly)?|the truth|straight answers?|the right thing)\b/i,
    tagline: `t:{Honesty|Integrity}, {above all|first and last}
      t:{Guided by|Grounded in} {principle|integrity}
      m:{Integrity|Honesty} comes first
      m:{Principles|Integrity} first. Then the {plan|numbers}.
      p:{Honesty|Straight talk} matters
      p:Honesty is a good place to {start|begin}`,
    meaning: `Integrity means doing {the right thing|what is right} whether or not anyone is {watching|checking}. {That is our aim|We hold to that standard}.
      We {believe in|value} {telling the truth|honest answers}, even when {agreeing|silence} would be easier.
      To us, integrity {is|means} being the same in private as in public, and we {try|aim} to live up to {it|that}.
      {Principles|Standards} {count|matter} most when they are inconvenient. We {mean|intend} to {keep|hold to} ours.
      Good advice {depends on|begins with} honesty, {so|which is why} integrity {matters to us|is one of our values}.
      We want our {conduct|actions} to match our {words|principles}, in {small matters and large ones|big decisions and small ones}.
      What is {allowed|permitted} and what is right are not always the same. We {care about|try to keep sight of} the difference.
      We {aim|try} to be {honest and fair|fair and truthful}, {especially|above all} when that is the harder {choice|path}.
      We {expect|aim} to be able to {explain|justify} any {choice|decision} we make to the {person|people} it affects.
      {A promise|Our word|A commitment} should {mean|count for} something, {even|especially} when keeping it is {hard|costly|awkward}.
      We {believe|think} {character|integrity} shows in {ordinary|small|everyday} {moments|choices}, and we {try|aim} to get those right.
      We {value|prize} {a good name|a clear conscience} above any {shortcut|advantage}.
      {Honesty|Fair dealing} is the least {anyone|a client} should {expect|ask} of {us|a financial firm}.`,
  },
  transparency: {
    theme:
      /\b(transparen\w*|publish(?:ed)? (?:our|my) (?:fees?|prices?)|(?:fees?|prices?) (?:is|are) (?:published|posted)|show (?:our|my|the) (?:work|math))\b/i,
    tagline: `t:{Openness|Candor} from the start
      t:{Good|Sound} advice {welcomes|stands up to} questions
      m:{Clarity|Openness} comes first
      m:{Advice|Planning}, out in the open
      p:{Ask us|Go ahead and ask} {why|anything}
      p:“Why?” is {always a good|a welcome} question`,
    meaning: `We believe people should be able to {see|understand} what is {recommended|being recommended} and {why|the reasons for it}.
      Transparency means {being open about|speaking plainly about} reasons, costs and trade-offs. {That is what we aim for|We hold to that standard}.
      Advice {shouldn’t|should not} be a mystery. We {want|would like} ours to be easy to {follow|understand} and to question.
      {Good|Sound} decisions {need|depend on} the {whole picture|full story}, {so|which is why} we value {openness|transparency}.
      To us, transparency {is|means} {making things easy to see|putting the facts in plain view}, including the {uncertain|unwelcome} parts.
      We {aim|try} to be open about what we know and {what we don’t|what nobody can know}.
      {Questions|Fair questions} deserve {clear|plain}, {complete|full} answers, and we {aim|want} to give them.
      It is hard to trust what {can’t be seen|is kept out of sight}. That is why {openness|transparency} matters to us.
      We {believe|think} {costs|fees} and {reasons|trade-offs} belong {in plain sight|out in the open|on the table}.
      “Why?” is always a fair question, and we {want|aim} to {have|give} a {clear|plain|straight} answer.
      {Nobody|No one} should {need|have} to {dig|hunt|search} for the facts about their own {money|finances}.
      We would rather {explain|say} too much than leave {someone|anyone|a client} {guessing|wondering|in the dark}.
      {Surprises|Hidden details} have no place in {good advice|a working relationship}, {in our view|as we see it}.`,
  },
  wisdom: {
    theme: /\b(wisdom|perspective|judgment|(?:have|ve) learned|long view)\b/i,
    tagline: `t:The value of {the long view|good judgment}
      t:{Judgment|Patience} and perspective
      m:Perspective {first|before action}
      m:{Judgment|Context} before {reaction|speed}
      p:{Some|Big} decisions are worth sleeping on
      p:{Take a breath|Think it over}, then decide`,
    meaning: `Knowing the {rules|facts} is {one thing|a start}, and knowing which ones matter takes judgment. We value both.
      To us, wisdom means {taking the long view|keeping a sense of proportion}, {especially|above all} when the news is unsettling.
      We {try|aim} to tell what {will last|is lasting} from what is merely {new|fashionable}.
      Part of wisdom is admitting what {nobody|no one} can {know|predict}. We {try|aim} to {remember that|keep that in mind}.
      A clever answer and a wise one {are not always the same|can be different things}. We {care more about|aim for} the wise one.
      Information is {easy to find|everywhere}, and {perspective|good judgment} is {harder to come by|rarer}. That is why we value {wisdom|it}.
      We {believe|think} {good|sound} decisions take {patience|reflection} as well as {knowledge|facts}.
      Wisdom is knowing when to act and when to wait. It is {something we aim for|a quality we value} in our work.
      We {try|aim} to {separate|sort} what is important from what is {merely|only} {urgent|interesting}.
      We {try|aim} to {ask|consider} how a {choice|decision} will look in {ten|twenty} years, and not {only|just} {next month|tomorrow}.
      We {value|respect} the lessons of {experience|the past}, and we {try|aim} to {apply|use} them with {humility|care}.
      We {believe|think} {reflection|a pause for thought} {improves|helps} {most|nearly all} {important|serious} decisions.
      We {believe|think} {sound|good} judgment comes from {listening|paying attention}, {reflecting|learning} and {taking time|keeping an open mind}.`,
  },
  stewardship: {
    theme: /\b(steward\w*|entrusted|future generations|caretakers?)\b/i,
    tagline: `t:{Care|Respect} for what {families|people} have built
      t:Care for {today|what is here} and {for those to come|for what comes after}
      m:{Money|A life’s work}, {treated|handled} with care
      m:{Care|Stewardship} for the long {run|term}
      p:{Hard-earned money|Every saved dollar} deserves {respect|a little respect}
      p:{Good things|Things that matter} are worth looking after`,
    meaning: `Stewardship means {taking good care of|looking after} what belongs to someone else. We {take that responsibility seriously|try never to lose sight of that}.
      {Savings represent|Behind most savings are} years of {work|effort}, and we {aim|want} to treat them with {respect|the care they deserve}.
      To us, stewardship {is|means} thinking {of|about} the people who will live with today’s {decisions|choices}.
      We {believe|think} money {comes with|carries} responsibilities, {both to the present and to the future|to the people here today and to those who come after}.
      {Stewardship|Looking after money well} {takes|calls for} {patience|attention} and a long view. {We aim for both|Both matter to us}.
      We {aim|try} to be as {careful|thoughtful} with small {matters|decisions} as with large ones. That is what stewardship means to us.
      Good stewardship is mostly {steady, quiet|quiet, everyday} care, and {we value it highly|it is what we aim for}.
      We {want|hope} to leave things in good order for whoever {comes next|follows}.
      Being asked to {help with|advise on} {someone’s|a client’s} finances is a {privilege|responsibility}, and we {aim|try} to treat it {as one|that way}.
      We {think of|see} money as something {to look after|to tend}, for {today|the present} and for {whoever comes next|those who follow}.
      A good steward {thinks|plans} beyond the {current|present} {season|year}. We {try|aim} to do {the same|likewise}.
      {What|Whatever} took {a lifetime|decades|years} to build should {never|not} be {handled|treated} {carelessly|lightly|casually}.
      We {hope|want|aim} to treat {other people’s|a client’s} {money|resources} with the {care|attention} we would give our own.`,
  },
  independence: {
    theme:
      /\b(independen(?:t|tly)(?! (?:contractors?|living))|(?:our|my) own (?:research|thinking|views?)|think for (?:ourselves|myself))\b/i,
    tagline: `t:The value of {careful thought|thinking things through}
      t:{Judgment|Evidence} over {fashion|trends}
      m:Think it through, then decide
      m:{Independent|Clear} {thinking|judgment}
      p:{Thinking|Looking} beyond the {trends|headlines}
      p:Thinking it through, {together|with you}`,
    meaning: `To us, independence means {thinking a question through|weighing the evidence} before {accepting|agreeing with} the {usual|popular} answer.
      We value independence of {mind|thought}: the {freedom|willingness} to {reach|form} a view and to {say|explain} why.
      A popular idea {is not always|isn’t always} {a good|the right} one. We {aim|try} to judge ideas on their merits.
      We {believe|think} good advice leaves {people|a person} better able to {choose|decide}, and {that matters to us|we aim for that}.
      Independence means following the {evidence|facts}, even when {the crowd|everyone else} is {going|headed} another way. {That is our aim|We try to hold to that}.
      We {try|aim} to {form|reach} our own views, and to {change|revise} them when the facts change.
      Everyone has their own idea of a good life, and we {value|respect} the freedom to {pursue|follow} it.
      It is {easy|tempting} to borrow {an opinion|a conclusion}, but we {value|believe in} {independent thought|thinking things through}.
      We {believe|think} a {view|conclusion} should {rest|stand} on its {merits|reasons}, whether or not it is {popular|in fashion}.
      {Thinking|Reasoning} things through {firsthand|from the start} matters more to us than {following|keeping up with} the crowd.
      We {want|aim} to {follow|go by} the facts, even when they are {unpopular|unfashionable}.`,
  },
};
