import type { ToneWording } from './wording';

export const WARM_TONES: Record<string, ToneWording> = {
  warm: {
    guidance: `Write as if {speaking|talking} to {a neighbor|a friend} {across the table|over coffee}.
      Let {kindness|the welcome} show in the {first|opening} line and the last.
      Acknowledge the {human|personal} side of the news before {getting to business|turning to the numbers}.
      {Open|Begin} with {a greeting|a kind word}, and {close|end} with {good wishes|thanks}.
      Make even {a reminder|a routine notice} sound as if {a person|someone kind} wrote it.
      Offer thanks {often|readily}, and {be specific|say what they are for}.
      {Choose|Use} words like “home” and “family” {instead of|rather than} “residence” and “dependents.”`,
    example: `Come in and {sit down|get comfortable}. How is {everyone at home|the family}?
      The {paperwork|numbers} can wait a {minute|moment}. How {is everyone|are things at home}?
      Behind {every|each} financial plan are {people worth planning for|the people it is for}.
      Good news is {always welcome|worth sharing}, and so are {photos|pictures}.
      !{Welcome|Hello, and welcome}. {It’s good to have you here|Make yourself at home}.
      Money matters because of the {people|people and places} it {supports|helps to support}.
      {Warm wishes|All good wishes} for {the season|the year ahead}, and for everyone at home.
      It’s {good|wonderful} to hear how {things are going|everyone is doing}.
      {Come in|Have a seat}, and {start|begin} {anywhere|wherever feels right}.`,
  },
  friendly: {
    guidance: `Use first names, {short|everyday} words and {a light touch|an easy manner}.
      Sound like someone who would be {easy|pleasant} to {call|sit next to}.
      {Drop|Skip} the formality wherever a {simple hello|plain word} will do.
      Use contractions, and leave {“herewith”|“pursuant to”} to the lawyers.
      Leave room for {a reply|a question} in {every|each} {message|note}.
      Write as one person to another, {not|never} as {a department|an institution}.
      A little {small talk|friendly chat} is fine, as long as the {answer|point} {follows|comes next}.`,
    example: `{Hi|Hello} there! What’s on the list {today|this week}?
      {Got|Have} a {quick|money} question? {Ask away|Go right ahead}.
      {Good|Great} question, and {it’s a common one|well worth asking}.
      No need to {study|tidy up the paperwork} first. {Just say hello|A hello is plenty}.
      Happy {Monday|Friday}! Here’s one {small|quick} idea for the {week ahead|to-do list}.
      Money’s easier to talk about {over coffee|with a friendly face across the table}.
      Not sure where to {start|begin}? {A simple hello will do|That’s all right}.
      {Good|Great} question! Here’s the {short|quick} {answer|version}.
      How was the {big day|trip}?
      No {homework|preparation} needed. Just {say hello|come and chat}.`,
  },
  caring: {
    guidance: `{Ask about|Think of} the person before the {account|numbers}.
      {Consider|Imagine} how the {message|words} will {feel|read} on a {hard|bad} day.
      Give {hard|painful} subjects gentle words and {plenty of|extra} {room|time}.
      Acknowledge {a worry|what someone is going through} before {offering|giving} {advice|information}.
      Keep blame out of {every sentence|the message}, {especially|above all} when something has gone wrong.
      Offer only as much detail as the reader {wants|can take in} {today|right now}.
      When someone is {grieving|ill}, keep messages {short|simple} and ask for {little|less}.`,
    example: `Some weeks, {family|rest} comes first and the {forms|paperwork} second.
      How is everyone {holding up|doing}? That {matters more than|comes before} the {numbers|paperwork}.
      Money worries are {heavy|hard} to carry alone.
      Would it {help|be easier} to have {a friend|someone close} {join|sit in on} the {call|conversation}?
      It’s all right not to have {an answer|all the answers} {today|yet}.
      What would make this {week|decision} a little {easier|lighter}?
      !{Take care of yourself|Look after yourself} first. The {questions|numbers} come second.
      That {sounds like|must be} a lot to {carry|handle} {at once|right now}.
      {Family|Health} comes first. The {paperwork|rest} can {follow|come later}.
      What would help most {this week|right now}?`,
  },
  down_to_earth: {
    guidance: `Use {kitchen-table|everyday} words and examples from {real|daily} life.
      If a phrase would sound {odd|silly} at {the hardware store|a backyard cookout}, {change|drop} it.
      Talk in dollars and {months|dates} before {theory|percentages}.
      Draw examples from {groceries|car repairs} and {utility bills|rent}, not {yachts|vineyards}.
      Don’t put on airs, and {don’t|never} talk down{ to the reader|}.
      Say {“buy” instead of “purchase”|“use” instead of “utilize”}, and keep the rest just as plain.
      Let {an everyday|a familiar} comparison do {the explaining|most of the work}.`,
    example: `An emergency fund is like a spare tire: {dull|boring} {until|right up to} the day it’s needed.
      Planning is like {fixing|patching} a roof. It’s easier {before it rains|on a dry day}.
      Saving is {nothing fancy|no mystery}, just a {bit|little} set aside {each|every} {payday|month}.
      Every {water heater|appliance} {quits|gives out} {someday|sooner or later}, so it {helps|makes sense} to put something aside.
      A budget is a lot like a grocery list. It {works well|helps most} when it’s written {first|before the shopping}.
      A {plan|budget} is like {a garden|an old house}: it {needs|takes} {a little|some} {tending|work} every year.
      A list on {a napkin|the back of an envelope} is a {fine|perfectly good} {start|place to start}.
      {Cars|Machines|Things} break down, and {never|rarely} {at a convenient time|on a good day}.
      A {budget|plan} {has|needs} to {survive|get through} {a trip to the grocery store|an ordinary week}.
      {Nothing fancy|No fancy tools} {needed|required}. A {pencil|notepad} will do.
      Saving is {a bit|a lot} like {gardening|yard work}: a little {every week|at a time} {goes a long way|adds up}.`,
  },
  patient: {
    guidance: `{Take|Cover} one {idea|point} at a time, and {be willing to go back|repeat it if that helps}.
      Never {hurry|rush} the reader, and {offer|be ready with} a second explanation.
      {Define|Explain} a term {each time|whenever} it {appears|comes up}, without fuss.
      Leave room for {questions|second thoughts} before {moving on|going on to the next point}.
      {Cut|Strike} {“obviously” and “simply”|“of course” and “as everyone knows”} from every draft.
      {Break|Split} a {long|hard} subject into {several short pieces|small steps}.
      Answer a question as {kindly|fully} the {fifth|tenth} time as the first.
      Assume the reader is {smart|capable|intelligent} and {new to|unfamiliar with} the {subject|topic}.
      {Sum up|Recap} one point before {adding|starting} {another|the next}.
      {Make it|It should be} {easy|comfortable} to ask for more time.`,
    example: `Some things take {a second|more than one} explanation, and that’s {fine|all right}.
      A {big|good} decision is worth {taking slowly|the time it takes}.
      This part {trips up|confuses} {a lot of|many} people, so here it is {one step at a time|again, more slowly}.
      Is this a good place to {stop|pause} {for today|and let it sink in}?
      Would {a picture|an example} {help|make it clearer}?
      If that {wasn’t clear|was confusing|didn’t help}, there’s {always another|another} way to {explain|put|describe} it.
      Read it {at home|over the weekend}, and {circle|mark} anything that {is unclear|raises a question}.
      There’s no {hurry|rush}. We can go over it as {often|many times} as {it takes|needed}.
      {Which|What} part would be worth {going over|hearing} {again|once more}?
      It’s {fine|all right|okay} to {sleep on it|think it over} {first|for a few days}.
      One {page|topic|idea} is {enough|plenty} for {today|one sitting|now}.
      {Hardly anyone|Almost nobody} {gets|follows} {this|all of this} {the first time|on the first try}.`,
  },
  reassuring: {
    guidance: `{Name|Acknowledge} the {worry|concern}, then {point to|offer} {a next step|something that can be done}.
      Say what is {known|settled} before {turning|moving} to what is {not|still open}.
      Let {comfort|calm} come from {facts|specifics} and next steps, never from {empty soothing|false cheer}.
      {Say|Explain} what happens next, and when to expect {more news|an update}.
      Treat {a worry|every concern} as reasonable, and {never|don’t} {brush it off|wave it away}.
      {Say|Make clear} {at the start|in the first line} whether the reader needs to do anything.
      Describe a problem at its {true|real} size, no {larger|bigger} and no smaller.`,
    example: `{Plenty of|Many} people feel {unsure|uneasy} about money. It’s {perfectly normal|nothing to be embarrassed about}.
      An official letter can {look|sound} {alarming|stern}. The first step is {just|simply} to read it {slowly|line by line}.
      {Today is|Now is} a {fine|good} time to {ask|start}, however long the question has waited.
      Not everything has to be {decided|settled} {at once|today}.
      A long list {gets shorter|is handled} one {item|step} at a time.
      It’s {natural|normal} to have questions before a big {decision|change}.
      {Nobody|No one} is expected to know all of this {already|in advance}.
      {Lots of|Many|Plenty of} people {ask|wonder} the {same|very same} thing.
      Not everything {has|needs} to be {settled|decided} {today|at once}.
      Feeling {behind|unsure} is {common|normal}, and it’s a fine place to {start|begin}.`,
  },
  personal: {
    guidance: `Write to one {person|reader} at a time, {even in a newsletter|however many will read it}.
      Use names and {particulars|specific details} in place of {form letters|stock phrases}.
      Make {each|every} {note|message} fit the person who will {open|read} it.
      {Borrow|Use} the reader’s own words for {their goals|what they want}.
      Sign {letters|messages} with a {person’s|real} name.
      {Don’t|Never} dress up {a mass mailing|a general announcement} as a private letter.
      Pick up where the last conversation {ended|left off}, so that {nobody|no one} has to {start over|repeat it all}.`,
    example: `What would a {really good|perfect} {year|week} look like?
      Who is {this plan|all of this} for? {Start with their names|Names first, numbers second}.
      No two {families|people} mean the same thing by “enough.”
      !What {did you learn|were you taught} about money {growing up|as a child}?
      A goal is easier to {care about|picture} with a name on it, like {“the lake house.”|“the big trip.”}
      !What {has been|is} on your mind {lately|these days}?
      Every {account|goal} has a story behind it, and the story {matters|is worth hearing}.
      How {have things been|has everything been} since we last spoke?
      What would a {good|really good} year {look|feel} like?
      Who else {is part of|has a stake in} this {decision|plan}?`,
  },
};
