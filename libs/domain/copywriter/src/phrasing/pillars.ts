import type { Phrasing } from '../composing/template';

/** A subject on which firms stand out. */
export interface Theme {
  pattern: RegExp;
  title: Phrasing;
  /** Says why the subject matters, and claims nothing about the firm. */
  reason: Phrasing;
}

export const THEMES: Theme[] = [
  {
    pattern: /\b(fees?|charges?|costs?|pric\w+|commissions?|hourly|retainer)\b/i,
    title: '{Clear|Plain|Open} about {costs|fees}',
    reason: `You should know what #advice costs before you {take|ask for|rely on} it.
      {Cost|Price} is a fair question, and it {deserves|should get} ~#clear answer.`,
  },
  {
    pattern: /\b(minimums?|any size|account size|afford)\b/i,
    title: 'An open door',
    reason:
      'Good questions do not wait for a {large|big} {balance|account}, and {neither should|nor should} good #advice.',
  },
  {
    pattern: /\b(plain|jargon|explain\w*|teach(es|ing)?|one-page|summary|understand\w*)\b/i,
    title: '{Plain|Clear|Straight} {answers|words|explanations}',
    reason: `A plan is {easier to follow|of more use} when you {can put it|could describe it} in your own words.
      {Understanding|Clarity} comes before {any signature|action}, however long {it|that} takes.`,
  },
  {
    pattern: /\b(phones?|calls?|chat|same day|respon\w+|evenings?|available|reach)\b/i,
    title: '{Easy|Simple} to {reach|talk to}',
    reason:
      'Questions {rarely|seldom} {keep office hours|arrive on schedule}, so being {within reach|easy to reach} is part of the {job|work}.',
  },
  {
    pattern: /\b(visits?|come to (you|the)|house calls?|in person)\b/i,
    title: '{Face to face|In person}',
    reason:
      '{Some|Certain} conversations {go better|are easier} {in person|face to face}, {on familiar ground|close to home}.',
  },
  {
    pattern: /\b(start before|early|ahead of|proactive\w*|in advance)\b/i,
    title: '{An early|A head} start',
    reason: 'The {earlier|sooner} we {talk|begin}, the more #options are {still open|on the table}.',
  },
  {
    pattern: /\b(famil\w+|generations?|children|kids|heirs|spouses?)\b/i,
    title: '{The whole|Room for the} family',
    reason:
      'One person’s #money #decisions {touch|reach} {a whole family|everyone at home}, so we keep {them all|the others} in {mind|view}.',
  },
  {
    pattern: /\b(checklists?|step-by-step|written|in writing|roadmap|process|organi[sz]ed)\b/i,
    title: '{One step|A step} at a time',
    reason:
      '{Big|Large} tasks {get|become} {smaller|more manageable} once they are {written down|on paper} {in order|as a list}.',
  },
  {
    pattern: /\b(listen\w*|judg\w+|patien\w+|car(e|ing)|personal\w*|relationships?|small|by name)\b/i,
    title: '{Personal|Close} attention',
    reason:
      '#advice is {more useful|easier to take} from {someone|a person} who {has taken|takes} the time to {know|understand} you.',
  },
  {
    pattern: /\b(software|tools?|model|dashboard|app|portal|online|virtual|remote)\b/i,
    title: '{Useful|Helpful} tools',
    reason:
      '{Seeing|Trying out} the numbers {for yourself|firsthand} makes a #decision {easier to trust|less abstract}.',
  },
  {
    pattern: /\b(know\w*|speciali\w+|expert\w*|experience\w*|background|former|inside out|focus\w*)\b/i,
    title: '{Depth|Knowledge} where it {counts|matters}',
    reason:
      'The {details|particulars} {decide|settle} {so much|a great deal}, and {knowing|learning} them takes {time|years} and {attention|practice}.',
  },
];

/** Supports a point that fits no theme. */
export const PILLAR_REASONS = `
  It is {one of the things|something} we {most want|would like} to be known for, and it {shapes|guides} how we {work|spend our days}.
  We {chose|decided} to work this way {on purpose|deliberately}, because we #believe it serves you {well|better}.
  {This|That} {matters|is important} to us, and we are #glad to {show|explain} what it {means|looks like} in practice.
  {This|That} is part of {our daily|our everyday} work, and we {welcome|invite} questions about {how|the way} we do it.
  We {put|place} this {near|at} the top of our list because it {affects|colors} {everything else|all the rest}.
  It is {what|the treatment} we would {want|expect} {ourselves|for our own families}, so it is what we {aim|try} to {offer|give}.`;

/** Titles for pillars where the firm named fewer than three strengths. */
export const PILLAR_TITLES = `
  {Listening|Questions} {first|before advice}
  The {whole|full|complete} picture
  A {steady|sensible|comfortable} pace
  {Reasons|Thinking} {in the open|laid out}
  {Attention to|Care with|An eye for} {detail|the details}`;

/** For a firm that named no strengths. They state an approach, which any adviser can stand behind. */
export const GENERAL_THEMES: Omit<Theme, 'pattern'>[] = [
  {
    title: '{Listening|Questions} {first|before answers}',
    reason: `#advice is only as good as the {understanding|listening} behind it, so we #start with your {story|questions|goals}.
      We {want|need} to know what {matters|is important} to you before we say {a word|anything} about {money|numbers}.
      The first {job|task} is to {hear|learn} the whole story, {including|even} the parts that {are not about|have little to do with} money.
      {An answer|A recommendation} {given|offered} too {soon|early} {tends to|may} {fit|solve} {someone else’s|the wrong} problem.
      People {usually know|can often say} what they {want|care about} once {somebody|someone} {asks|takes the trouble to ask} and {waits|listens}.
      We {come|arrive} with {a notepad|questions} {rather than|instead of} a {presentation|script}.
      {Figures|Statements} {tell|show} {part|only some} of {the story|what matters}, and the rest has to be {asked for|heard}.
      We {would rather|prefer to} spend {an extra|another} {hour|meeting} {understanding|on the question} than {a year|months} {undoing|correcting} {a hasty answer|a wrong guess}.
      {What|The thing} {someone|a person} {mentions|says} {last|in passing} is {often|sometimes} what {matters|counts} most, so we {leave time for it|do not rush}.
      {Two|Any two} {households|families} with {the same|matching} {numbers|balances} {can|may} {want|need} {quite|very} different {lives|things}.
      Before any {chart|proposal} {comes|there is} a {plain|simple} question: what {is this|is it all} for?`,
  },
  {
    title: '{Plain talk|Plain language|Clear language|Straight talk}',
    reason: `A plan is {easier to follow|of more use} when you {can put it|could describe it} in your own words.
      If {something|an idea} cannot be said {simply|plainly}, we {have not finished|are not done} {explaining|thinking about} it.
      {Technical|Long} words {should|ought to} come with {a translation|their meaning attached}, or {stay home|not come at all}.
      {Nobody|No one} should {agree to|sign} {something|anything} they {could not|would struggle to} {explain|describe} {at dinner|to a friend}.
      {Clear|Plain} {speech|wording} is a {form|kind} of respect, and it {keeps|makes} our own thinking {honest|sharper}.
      {A sketch|An example} {often|usually} {says|explains} more than {a thick report|forty pages}.
      We {count|treat} {confusion|a puzzled look} as {ours|our problem} to {fix|solve}, and {start over|try again}.
      {Most|Many} {ideas|concepts} in {finance|this field} are {simpler|plainer} than their {names|labels} {suggest|imply}.
      {A decision|A choice} that is {understood|grasped} is {easier|simpler} to {keep to|stick with} when {doubts come|things get rough}.
      We {put|give} the {main point|conclusion} first and {keep|hold} the {detail|workings} {ready|nearby} for {whoever wants it|the curious}.
      {Speaking up|Stopping us} to ask what {a word|a term} means is {always welcome|always in order}.`,
  },
  {
    title: 'The {long|longer|wider} view',
    reason: `{Today’s|This year’s} #decisions {shape|reach into} the {years|decades} ahead, so we {weigh|consider} them {with that in mind|accordingly}.
      We {care|think} more about where {things|matters} stand in {ten|twenty} years than about {this week’s|today’s} {headlines|news}.
      Most {goals|things worth having} take {years|a long while}, so {patience|time} is part of {the plan|every plan}.
      {One|A single} {good or bad|unusual} {month|quarter} {says|tells us} little about a {lifetime|whole life}.
      We {ask|like to ask} how a #decision will {look|seem} {from|at} {a distance|a later age}, as well as {today|this year}.
      {Children grow|Careers end} and {priorities|plans} shift, so we {leave|build in} room {to adjust|for revision}.
      The person {a saver|each of us} will be in {twenty|thirty} years has {a stake|an interest} in {today’s|this} {choice|decision}, and we {speak up for|remember} them.
      {Urgent|Loud} things {crowd out|push aside} {lasting|important} ones unless {someone|somebody} {keeps|holds} {the horizon|the distance} in {view|sight}.
      We {expect|assume} that {a plan|any plan} will be {rewritten|revised} {many|several} times, and think no {less|worse} of it for that.
      {Good|Sound} {work|planning} is {judged|measured} {over|across} {decades|a lifetime}, so we {try|aim} not to be {hurried|swayed} by {one|a single} {week|quarter}.`,
  },
];
