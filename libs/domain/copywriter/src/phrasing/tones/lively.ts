import type { ToneWording } from './wording';

export const LIVELY_TONES: Record<string, ToneWording> = {
  bold: {
    guidance: `{Lead|Open} with the {strongest|sharpest} point, in as few words as possible.
      Take a clear position, and {be ready to back it up|give the reason}.
      Use short sentences and {strong|vivid} verbs.
      Ask the question that {others|most people} {avoid|step around}.
      Be daring with ideas and {careful|strict} with {facts|claims}.
      {Cut|Drop} any {line|sentence} that {any|every} other firm could have written.
      {Challenge|Question} {a common assumption|the usual advice}, but never {insult|belittle} the reader.`,
    example: `“Someday” is not a {plan|strategy}.
      “More” is not a goal. {Name the real one|Be specific}.
      Talk about money. Out loud. {Today|This week}.
      Who says {retirement starts at 65|there is only one way to do this}?
      Stop {guessing|wondering}. Start {asking|with a question}.
      {Forget|Never mind} what the neighbors are doing. Start with {a blank page|what matters}.
      Ask the {hard|awkward|uncomfortable} question first.
      {Name|Say} the {big|real} goal{ out loud|}.
      {Big|Ambitious} goals deserve {a deadline|a start date}.
      {Question|Challenge} the {default|usual way}.`,
  },
  energetic: {
    guidance: `Keep sentences short and {moving|brisk}, with the verbs up front.
      {Open|Start} with action, and {end|finish} with a next step.
      Let {enthusiasm|energy} come from {the verbs|strong verbs}, not from exclamation points.
      Write in the present tense and the active voice.
      {Cut|Trim} anything that slows the {reader|pace} down.
      {Celebrate|Point out} small {steps|milestones}, and {move on to|name} the next one.
      Keep the pace quick, but {never|don’t} {pressure|push} the reader.`,
    example: `Pick a goal. {Pick|Set} a date. {Get going|Take the first step}.
      New {month|year}, fresh list. What’s first?
      {Ten|Fifteen} minutes, one {form|phone call}, one less thing on the list.
      Grab a {pen|pencil} and {write down|name} three goals.
      One step {down|done}. {On to the next|What’s next}?
      {Big plans start|A big plan starts} with one small {move|step}, and today is a good day for it.
      Open the envelope. Make the call. Cross it off.
      One {task|form} down. On to the next!
      {Got|Have} {ten|fifteen} minutes? That’s {enough|plenty} to {start|get going}.
      New {month|week}, fresh start.`,
  },
  inspiring: {
    guidance: `{Start|Begin} with what the money is for, and {bring in|get to} the numbers {afterward|second}.
      Help the reader picture a {goal|future} in {concrete|everyday} detail.
      {Connect|Link} a small step today with {a larger purpose|something that matters}.
      Choose one {real|specific} image over {a string of|several} {grand words|slogans}.
      Speak to the reader’s hopes, without {predicting|implying} an outcome.
      Make the reader the {main character|center of the story}.
      {End|Close} with an invitation to {begin|take the first step}.`,
    example: `What would be worth {saving|planning} ten years for?
      Money is a way of saying what matters. What should it say?
      Every {long-held|big} {hope|goal} has a first step.
      A plan is {a hope|a wish} with {a date on it|dates and details}.
      Picture an ordinary {morning|day}, {ten|twenty} years from now. {Who is there|Where does it begin}?
      Some of what is {planned|started} today is for people who aren’t born yet.
      {A good life|A life well spent} is {made of|built from} ordinary days, and they are worth planning for.
      {Every|Each} {long|big} {project|undertaking} once had a first day.
      {Picture|Imagine} the life first, and the {numbers|budget} second.
      What {would be|is} worth {saving|working} {ten years|a decade} for?`,
  },
  witty: {
    guidance: `{Use|Allow} one light line {per piece|at a time}, and {then get back to the point|let the rest be plain}.
      Joke about {jargon|paperwork}, {never|not} about the reader.
      {Favor|Go for} dry understatement over {puns|punch lines}.
      Make the point first, and {keep|add} the joke only if it helps.
      {Leave|Keep} humor out of {bad news|anything about loss or illness}.
      Find the {comedy|humor} in everyday {money habits|life with money}, and keep it kind.
      If a joke needs explaining, {cut it|let it go}.`,
    example: `A shoebox is a filing system, {technically|in the loosest sense}.
      The tax code is {long|very long}, and the plot is thin.
      {Nobody|No one} has ever {framed|curled up with} {an account statement|a prospectus}.
      Finance never met an acronym it didn’t like.
      “Miscellaneous” is where {budgets keep their secrets|a budget hides the good stories}.
      “Someday” is a {popular|busy} day. It just {isn’t|doesn’t appear} on any calendar.
      Unopened mail rarely improves with age.
      {Deadlines|Tax deadlines} are closer than they appear.
      The fine print is {small|tiny}, but it has a lot to say.
      {Budgets|Spreadsheets} don’t bite{, despite the rumors|}.`,
  },
  optimistic: {
    guidance: `{Point|Look} to what can be done, {even|especially} when the news is {hard|mixed}.
      {Notice|Mention} progress before {turning to|listing} what is left{ to do|}.
      Pair {each|every} {problem|difficulty} with a possible next step.
      Be hopeful about effort and {honest|realistic} about {outcomes|uncertainty}.
      {Describe|Frame} {choices|decisions} by what they make possible.
      Keep the {tone|outlook} bright without {hiding|glossing over} the risks.
      {End|Close} on something to look forward to.`,
    example: `{Today is|Any day is} a good day to {start|begin}.
      Small steps count, and there is {always|usually} one to take.
      There is {usually|often} more than one way {forward|to approach a goal}.
      Planning is {a way of|another word for} looking forward to something.
      Asking the question is already {progress|a start}.
      Good habits can {start|begin} at any age.
      What is there to look forward to {this year|next year}? {Start there|Put that in the plan}.
      There’s {plenty|a lot} here to build on.
      A {late|slow} start is still a start.
      {Next year|The next chapter} {has not|hasn’t} been written yet.`,
  },
  curious: {
    guidance: `{Open|Lead} with a question, and {mean it|be interested in the answer}.
      Ask {why|what lies behind a goal} before {suggesting how|offering an answer}.
      {Favor|Choose} open questions over ones with a yes-or-no answer.
      Share what is {interesting|surprising} about a {subject|topic}, as well as what is useful.
      {Explore|Look at} more than one {explanation|possibility} before settling on {any|an answer}.
      {Treat|Take} an unexpected answer as {a reason|an invitation} to ask {more|another question}.
      {Invite|Ask for} the reader’s {view|own story}, and leave room for it.`,
    example: `What would “enough” {look like|mean}?
      Why that {number|date}, and where did it come from?
      What would change if {time|money} were no obstacle?
      Which {purchase|expense} from last year was most worth it?
      Why is money so much harder to talk about than {the weather|almost anything else}?
      What question {hasn’t been asked yet|is hiding behind this one}?
      Where do {money habits|ideas about money} come from, and which are worth keeping?
      What {makes|made} that goal {matter|stand out}?
      Where did that {number|rule of thumb} come from?
      What {would|might} change with {five|ten} more years?`,
  },
  visionary: {
    guidance: `{Start|Begin} with the long view, then {work back|come back} to {today|the next step}.
      Describe the future in {concrete|everyday} terms, as a possibility and {never|not} a prediction.
      {Connect|Link} today’s {decision|choice} to the {decades|years} ahead.
      Ask “what if?” and follow the answer {somewhere useful|to a practical step}.
      Look past {this quarter’s|the day’s} news to {slower, larger changes|what is changing slowly}.
      Keep {big ideas|the big picture} grounded with one {real|specific} example.
      Write about where things could go, and {skip|leave out} the buzzwords.`,
    example: `Think in decades, {then|and then} decide about {today|this year}.
      What {might|could} a working life look like {twenty|thirty} years from now?
      {Start|Begin} with the life, and work back to the {numbers|money}.
      Longer lives {call for|invite} a new kind of {plan|planning}.
      Which of today’s {choices|decisions} will still matter in {thirty years|a generation}?
      The next generation will {ask|have} different questions. A {good|far-sighted} plan leaves room for them.
      What if {a plan|planning} began with time {instead of|rather than} money?
      {Think|Look} {one generation|thirty years} ahead. What {should|will} still matter?
      {Today’s|This year’s} {choices|decisions} are the first draft of {the future|a legacy}.
      Longer lives {call for|invite} {new|different} kinds of plans.`,
  },
};
