import type { ToneWording } from './wording';

export const ASSURED_TONES: Record<string, ToneWording> = {
  authoritative: {
    guidance: `State the {conclusion|position} {plainly|clearly}, then {give|set out} the {grounds for it|reasoning}.
      {Back up|Support} each {claim|point} with a {reason or a source|fact the reader can check|verifiable fact}.
      Write in {complete|firm}, declarative sentences, {without|free of} {hype|exclamation points}.
      Let {command of|knowledge of} the subject show in {clear explanations|the clarity of the explanation}.
      {Separate|Distinguish} {settled fact|what is established} from {opinion|judgment}, and {label each|say which is which}.
      Say it once and say it {well|clearly}, without {repeating it for emphasis|overstating it}.
      Name the rule or {principle|source} that {applies|governs the question}, and {explain it|say what it means}.`,
    example: `A sound plan {begins|starts} with {its purpose|a clear goal}. The {details|numbers} follow.
      Every financial decision {involves|carries} a trade-off, and {it should be named|the first task is to name it}.
      The time {horizon|frame} comes first. It shapes {every other choice|the choices that follow}.
      Three things {shape|govern} {most|many} financial decisions: time, {cost|taxes} and risk.
      An assumption is not a fact, and a {good|sound} plan {keeps the two apart|marks the difference}.
      The order of decisions {matters|can matter} as much as the decisions themselves.
      A forecast is an opinion. A {deadline|due date} is a fact.
      {Time horizon|The purpose of the money} should be settled before any investment is {chosen|considered}.
      A {forecast|prediction} is {no substitute|a poor substitute} for {a plan|preparation}.
      Risk and {return|reward} {must|have to} be {judged|weighed|considered} together.
      Every {sound|serious} plan {states|spells out} its assumptions.`,
  },
  polished: {
    guidance: `{Revise|Edit} until {every|each} sentence reads {smoothly|well} aloud.
      Check names, {dates|figures} and punctuation before anything {goes out|is sent}.
      Keep {capitals, numbers and headings|formatting and terms} consistent from {page to page|start to finish}.
      Be {courteous|gracious} without {being|sounding} stiff.
      {Cut|Remove} filler, and let each sentence lead {naturally|cleanly} to the next.
      Give a {short|two-line} email the same care as a {formal letter|long report}.
      {Avoid|Leave out} slang and {shorthand|abbreviations}, and finish {every|each} thought.`,
    example: `Good decisions {deserve|call for} {time, attention|care} and a clear view of the facts.
      A {well-made|good} plan is {easy|a pleasure} to read and {easy to revisit|simple to use}.
      Questions are {most welcome|welcome at any point}, {however small|large or small}.
      A little preparation makes for a {far better|more useful} conversation.
      The {turn of the year|start of a new year} is a {natural|fitting} time to take stock.
      !Thank you for your time and {for your thoughtful questions|your attention}.
      We {appreciate|value} the {chance|opportunity} to {be of help|review this}.
      Thank you for {a very useful|such a thoughtful} {conversation|discussion}.
      A {brief|short} summary {follows|is enclosed} for {review|reference}.
      Please {suggest|name} a {time|day} that would be convenient.`,
  },
  credible: {
    guidance: `Claim only what can be {shown|supported}, and {say where it comes from|name the source}.
      Choose a {modest, exact|small, accurate} {statement|claim} over a sweeping one.
      Give the {limits|drawbacks} along with the {benefits|advantages}.
      Put a date and a source {beside|on} {every|each} {figure|number}.
      {Leave out|Cut} superlatives, and let {the facts|specifics} {make the case|do the persuading}.
      Say so {plainly|openly} when something is {uncertain|not known}.
      Show the {reasoning|steps}, so that {a reader|anyone} can check {the conclusion|the work}.`,
    example: `{Any|A} projection rests on assumptions, and they are worth {reading|checking} first.
      Before {relying on|trusting} a {number|statistic}, ask where it came from{ and when|}.
      The answer depends on the details, so the details come first.
      Tax rules change, so {check|note} the date on {any article|anything written} about them.
      A rule of thumb is a {starting point|place to start}, not {an answer|a plan}.
      Some things can be {known|measured} and others only estimated. It {helps|is important} to know which is which.
      One {example|good story} is not {evidence|proof}.
      {Here|Below} is the {source|document} behind that {figure|number}.
      The evidence on {this|that} {point|question} is mixed, and it is {only fair|right} to say so.
      {That|This} {estimate|projection} {rests|depends} on {two|three} assumptions, and each could prove wrong.
      Rules change, so {check|confirm} the {date|year} on {any figure|anything} quoted.`,
  },
  refined: {
    guidance: `Choose {a few|fewer} words, and choose them {well|with care}.
      {Favor|Prefer} understatement, and leave {exclamation points|the flourishes} out.
      Keep the tone {quiet|measured} and {courteous|gracious} throughout.
      Speak of money with {discretion|tact}, and {never|do not} {flaunt it|make a show of it}.
      Let one {well-chosen|telling} detail stand in for {several adjectives|a string of adjectives}.
      {Leave|Allow} {space|room} on the page, and {stop|end} when the point is made.
      {Choose|Use} the {exact|fitting} word, even when a {grander|showier} one is at hand.`,
    example: `Some decisions {deserve|are worth} {an unhurried afternoon|a second conversation}.
      Money is a means to an end, and the {end|purpose} deserves {the most thought|careful thought}.
      There is a quiet {pleasure|satisfaction} in knowing what is enough.
      A {good|well-made} plan, like a well-designed room, has a {reason|purpose} for everything in it.
      What lasts is {seldom|rarely} {made|done} in a hurry.
      {Simplicity|Restraint} takes {more thought than it shows|a good deal of thought}.
      There is {much|a great deal} to be said for {an unhurried conversation|having affairs in good order}.
      {Some|Certain} {decisions|matters} {reward|repay} {a second reading|unhurried thought}.
      A {well-ordered|well-made} plan {needs|requires} {little|no} {ornament|embellishment}.
      {Restraint|Discretion} is {an underrated|a quiet} virtue in {money matters|financial life}.
      What is {left out|omitted} can matter as much as what is {put in|included}.`,
  },
  confident: {
    guidance: `{State|Give} the {recommendation|view} {plainly|clearly}, without {apology|a string of qualifiers}.
      {Cut|Drop} {“just,” “maybe” and “sort of”|“perhaps” and “somewhat”} unless the doubt is real.
      Be sure of the reasoning, and {modest|honest} about what {nobody|no one} can predict.
      Use {short, active|firm, simple} sentences, and {skip the boasting|never boast}.
      Take a position, and {give|follow it with} the reason{ for it|}.
      Admit what is {not known|uncertain} as {calmly|plainly} as anything else.
      {End|Close} on a clear next step, {not|instead of} {an apology|a hedge}.`,
    example: `{Big|Hard} decisions can be broken into {small|manageable} ones. Start with the first.
      Money can be understood. It takes {good questions|plain words} and {a little|some} time.
      A plan doesn’t {need|have} to predict the future to be {useful|worth making}.
      Know the goal. {Weigh|Compare} the {choices|options}. Then decide.
      There is always a next step, and it is {usually|often} {a small one|simpler than it looks}.
      A {good|sound} decision has {reasons behind it|a reason that fits in one sentence}.
      {Hard|Tough} questions are {the ones worth asking|worth asking out loud}.
      This is a {problem|question} that can be {worked through|thought through}.
      {The first|The next} step is {clear|plain}, so {start|begin} there.
      A {good|sound} reason {stands up to|can withstand} {questions|a second look}.`,
  },
  composed: {
    guidance: `Keep the same {even|steady} tone {in good news and bad|whatever the news}.
      {Avoid|Leave out} {alarm|urgent language}, capital letters and exclamation points.
      Put events in {context|perspective} before {saying what to do|suggesting a response}.
      {Describe|Say} what happened in {neutral|plain} words, then {what it means|what follows from it}.
      When the news is {loud|dramatic}, {slow down|keep the wording calm}.
      Let a {heated|hurried} draft {sit|rest} before {sending it|it goes out}.
      Choose {“fell” over “plunged”|“rose” over “soared”}, and keep {the rest|the other verbs} just as calm.`,
    example: `Markets {rise and fall|move every day}. Goals {tend to change|usually change} more slowly.
      {Before|Ahead of} any {big|major} {decision|change}, it helps to ask what has {actually|really} changed.
      Few decisions are {improved|made better} by {haste|hurry}.
      First the facts, then the {choices|options}, and only then a decision.
      A {loud|dramatic} headline is not {always|necessarily} an important one.
      Uncertainty is {an ordinary|a normal} part of {planning|any plan}.
      {A night’s sleep|A day’s reflection} is {often|usually} time well spent.
      {An unsettling|A loud|An alarming} headline is {seldom|rarely} a reason to {decide|choose} in haste.
      {First|To begin}, {consider|look at} what has {actually|in fact} changed.
      There is time to {think|talk} this {through|over}.
      One {difficult|hard|rough} {week|month} is a small part of a long {plan|story}.`,
  },
  knowledgeable: {
    guidance: `Explain {the reason behind a rule|why something matters}, in words a {newcomer|beginner} can follow.
      {Share|Include} the one detail that {matters|changes the answer}, and {hold back|save} the rest.
      Use the {correct|proper} term, then {define|explain} it in {plain|everyday} words.
      Point out the {exception|common mistake} that a {general article|quick search} would miss.
      Show knowledge through {useful examples|specifics}, {never|not} through jargon.
      {Connect|Link} {each|the} topic to the {other decisions|decisions} it affects.
      Check that {a rule|a fact} is {current|up to date} before {citing|writing about} it.`,
    example: `A beneficiary form {generally|usually} takes priority over a will, so {both are worth checking|it is worth keeping current}.
      A marginal tax rate applies to the {last|next} dollar of income, not to {all of it|every dollar}.
      An IRA is {a type of account|a container}, not an investment. What goes {in it|inside} is a separate {choice|decision}.
      Bond prices and interest rates {tend to|generally} move in opposite directions.
      Medicare and Medicaid sound alike, but they are {different|separate} programs with different rules.
      A tax refund {usually|often} means that more was paid in during the year than was owed.
      Two funds with {different|unrelated} names can {hold|own} many of the same {stocks|investments}.
      Capital gains are {generally|usually} taxed when an investment is sold, not while it is {held|owned}.
      A fund’s expense ratio is {deducted|paid} from its assets, so it {does not|will not} {show up|appear} as a separate bill.
      A dollar’s {buying|purchasing} power {tends to shrink|usually falls} over time because of inflation.`,
  },
};
