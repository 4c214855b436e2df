import type { ToneWording } from './wording';

export const WARM_TONES: Record<string, ToneWording> = {
  warm: {
    guidance: `We write {as we would|the way we would} {speak|talk} to {a neighbor|a friend} {across the table|over coffee}.
      {Kindness|Welcome} should {show|come through} in the {first|opening} {line|sentence} and the last.
      We {notice|mention} the {human|personal} side of {a message|the news} before {business|the business at hand}.
      We {open|begin} with {a greeting|a kind word} and {close|end} with {good wishes|thanks}.
      {Even|Something as dry as} {a reminder|a routine notice} can {sound|feel} as if {a person|someone kind} {wrote|signed} it.
      {Thanks|Gratitude} {should be|ought to be} {specific|prompt}, and {meant|sincere}.
      We {choose|prefer} {“home”|“family”} over {“household unit”|“stakeholders”} {every time|without a second thought}.`,
    example: `!{Come in|Sit down}, and tell us how {the family is|everyone is|you have been}.
      It is {good|lovely} to {catch up|talk} again, and the {paperwork|numbers} can wait a {minute|moment}.
      What {happy|wonderful} news, and {many thanks|thanks} for {telling us|letting us know}.
      We {were|have been} thinking {of|about} the family {this week|lately}, and {hope|trust} all is well.
      A new {grandchild|baby}! {Pictures|Photos} first, {please|we insist}, and {business|paperwork} {later|second}.
      The {kettle|coffee} is on, and we have {kept|left} the whole {morning|hour} {free|open}.
      {Congratulations|Warm wishes} {on|for} the {anniversary|new house}, from {all of us|everyone here}.
      {Yesterday’s|Last week’s} {visit|call} {brightened|made} our {day|afternoon}, and we {look forward to|hope for} {another|the next}.`,
  },
  friendly: {
    guidance: `We use {first names|everyday greetings}, {short|easy} words and {a light touch|an easy manner}.
      We {sound|write} like {people|someone} who {would be|are} {easy|pleasant} to {call|sit next to}.
      {Formality|Stiffness} gets {dropped|left out} wherever a {hello|plain word} {will do|works}.
      {Contractions|Short paragraphs} are {welcome|fine}, and {“herewith”|“pursuant to”} is {not|banned}.
      {Every|Each} {message|note} {leaves|makes} {room|space} for {a reply|a question}.
      We {introduce ourselves|sign off} {by name|as people}, {not|never} as {a department|an institution}.
      A {little|bit of} {small talk|chat} {is|counts as} time well spent, {so long as|provided} the {answer|point} {follows|comes next}.`,
    example: `{Good|Great} question, and {we get it a lot|a common one}, so let’s {take a look|dig in}.
      {Hi|Hello} again, {just|only} a {quick|short} note to {see|ask} how {things are going|the move went}.
      {Glad|So glad} that came up, because {it’s|this is} {easier|simpler} than it {looks|sounds}.
      {No worries|Not a problem} about {Tuesday|the mix-up}. {Would|Might} {Friday|next week} {work|suit}?
      {Thanks|Thanks a lot} for {sending|passing} that along. It’s {just|exactly} what we {needed|were missing}.
      {Happy|Good} {Monday|Friday}! {One|Just one} {small|quick} {thing|item} for the {week|list}.
      {Give us a shout|Just holler} if {the login|that form} {acts up|gives any trouble}.`,
  },
  caring: {
    guidance: `We {ask about|think of} the person {before|ahead of} the {account|portfolio}.
      We {consider|imagine} how {a message|the words} will {feel|land} on a {hard|bad} day.
      {Hard|Painful} subjects get {gentle|soft} words and {plenty of|extra} {room|time}.
      We {check in|write} {after|following} {a hard meeting|a bereavement}, with {no agenda|nothing to sign}.
      {Blame|Reproach} {stays out of|has no place in} {our sentences|what we write}.
      We {ask|find out} how {much detail|much} {someone|a person} {wants|can take in} {today|right now}.
      {When|If} {someone|a family} is {grieving|ill}, our {messages|notes} get {shorter|simpler} and ask for less.`,
    example: `{That|This} is a lot to {carry|take in}, and the {forms|numbers} can wait {a day|until next week}.
      We are {so|very} sorry, and {none of this|nothing here} is {urgent|due soon}.
      {Rest|Family} comes first {this week|for now}, and we can {pick this up|talk} {afterward|later}.
      How is {the recovery going|everyone holding up}? The {review|meeting} can {move|shift} to {any week|a calmer month}.
      No {reply|answer} is {needed|expected}. We {just|only} {wanted|meant} to {check in|send our sympathy}.
      {Would|Might} it {help|be easier} to have {a friend|a sister} {join|sit in on} the {call|meeting}?
      {Bring|Send} the {envelopes|unopened mail} {over|our way}, and we can {sort|go through} everything {together|slowly}.`,
  },
  down_to_earth: {
    guidance: `We {use|choose} {kitchen-table|everyday} words and examples from {real|daily} life.
      If {a phrase|it} would sound {odd|silly} at {the hardware store|a backyard cookout}, we {change|drop} it.
      {Dollars|Real amounts} and {months|dates} {come before|take the place of} {theory|abstractions}.
      We {talk about|write about} {groceries|car repairs} and {school shoes|rent} {sooner than|ahead of} {yachts|vineyards}.
      {Nobody|No one} {here|at the firm} {puts on airs|talks down}, {on paper|in print} or {off|in person}.
      We {say|write} {“buy”|“pay”}, and {leave|save} {the grander word|the long version} for {someone else|the lawyers}.
      {An everyday|A familiar} {comparison|picture} {does|handles} {the explaining|most of the work} {wherever possible|when it can}.`,
    example: `{Think of|Picture} it as {a spare tire|an umbrella}: {dull|boring} {until|right up to} the day it is {needed|called for}.
      {It’s|This is} like {fixing|patching} the roof: {easier|cheaper} {before it rains|on a dry day}.
      {Nothing fancy|No tricks} here, {just|only} a {bit|little} set aside {each|every} {payday|month}.
      {The truck|The furnace} will {quit|give out} {someday|one of these days}, so let’s {start a jar|put something by} for it.
      It {comes to|works out to} {about|roughly} {a tank of gas|a cart of groceries} {a week|each month}.
      {A plan|A budget} is like {a garden|an old house}: it {needs|takes} {a little|some} {tending|work} {all year|most weeks}.
      {A list|A guess} on {a napkin|an envelope} is {fine|good enough} {by us|for now}.`,
  },
  patient: {
    guidance: `We {take|cover} one {idea|point} at a time, and {never mind|do not mind} {going back|repeating ourselves}.
      {Nobody|No reader} is {hurried|rushed}, and {a second|another} {explanation|try} is {always on offer|never a bother}.
      We {define|explain} a term {each time|whenever} it {appears|comes up}, without {a sigh|fuss}.
      We {leave|allow} {pauses|gaps} for {questions|second thoughts}, and {wait through|do not fill} the {silence|quiet}.
      {“Obviously”|“Simply”} and {“as we said”|“as everyone knows”} get {struck|cut} from {our drafts|every draft}.
      {A long|A hard} {subject|topic} is {spread|split} {over|across} {several notes|two or three meetings}.
      A question asked for the {fifth|tenth} time gets {as|just as} {kind|full} {a reply|an answer} as it did at first.`,
    example: `{Let’s|We can} go {through|over} {that|it} {once more|again}, {a little more slowly|from the top}.
      There is no {clock|timer} running, and we can {come back to this|pick it up} {next week|another day}.
      {That|This} part {trips up|confuses} {nearly|almost} everyone, so let’s {slow down|stay on it a while}.
      {Shall we|Should we} {stop|pause} {here|there} for {today|now} and let {that|it} {settle|sink in}?
      {Maybe|Perhaps} a {drawing|picture} would {help|be clearer} than {more words|our first try}.
      {Still|A little} {fuzzy|foggy}? That is {on us|our doing}, so {here is|let’s try} {another angle|a different route}.
      {Read it|Look it over} {at home|this weekend}, and {circle|mark} {anything|whatever is} {odd|puzzling}.`,
  },
  reassuring: {
    guidance: `We {name|acknowledge} the {worry|concern}, then {point to|offer} {a next step|something that can be done}.
      We {say|show} what is {known|settled} before {turning|moving} to what is {not|still open}.
      {Comfort|Calm} comes from {facts|specifics} and {a plan|next steps}, so we {offer|give} those and no {empty|easy} {soothing|cheer}.
      We {say|explain} who is {doing|handling} what, and when {the next word|an update} {will come|is due}.
      {A worry|A fear} is {treated|received} as {reasonable|natural}, and {never|not} {brushed off|waved away}.
      {Subject lines|Openings} {tell|show} {at once|right away} whether {anything|action} is {needed|required}.
      We {describe|show} a {problem|difficulty} at its {true|real} size, {which is often|often} {smaller|less} than {feared|imagined}.`,
    example: `{Plenty of|Many} people {feel this way|ask this}, and we can {take it|go} {a step|one piece} at a time.
      {That|This} letter {looks|sounds} {alarming|stern}, so let’s {read|go through} it {together|line by line}.
      It is {not too late|a fine time} to {ask|look at this}, and there {are|remain} {several|a few} {ways forward|things to try}.
      {That|This} {notice|message} is {routine|standard}, and {no reply|nothing further} is {needed|required}.
      {The form|The transfer request} {arrived|came in} {this morning|yesterday}, and {the next step|the rest} is {up to us|on our list}.
      We {talked about|discussed} {a month|a stretch} like this {last spring|at the start}, and {our notes|the steps} are {right here|at hand}.
      {A missed|One late} {deadline|form} can {often|usually} be {put right|remedied}, so let’s {see|find out} how.`,
  },
  personal: {
    guidance: `We write to one {person|reader} at a time, and {refer to|remember} what they {told|have shared with} us.
      {Names|Particulars} {take the place of|replace} {form letters|stock phrases}.
      A {note|message} from us should {suit|fit} {only|just} the person who {gets|opens} it.
      We {borrow|reuse} {a person’s|a family’s} own {words|names} for {their goals|what they want}.
      {Letters|Notes} are {signed|sent} by {someone|a person} {with a name|who can be called back}.
      {Mass mailings|General announcements} are {few|rare}, and {never pretend|do not claim} to be {otherwise|private letters}.
      We {pick up|resume} {where|from where} the last {conversation|meeting} {ended|left off}, so {nobody|no one} {starts over|has to repeat it all}.`,
    example: `{Last time|When we last spoke}, you {mentioned|brought up} {the move|a new job}, so we {started|began} there.
      {How|And how} did the {graduation|trip} go? We {kept|had} the date in {mind|our notes}.
      {This|That} {article|news} {brought|called} {the cabin|the shop} to mind, so {here it is|we are passing it on}.
      With {the twins|the eldest} {starting|entering} {school|college}, {September|the fall} {seems|looks like} a good time to {talk|meet}.
      We {labeled|named} this {account|goal} {“the lake house”|“Italy”}, {because|since} that is what it is for.
      {Mornings are|Fridays are} {busy|hectic} at the {clinic|shop}, we {recall|remember}, so {how about|shall we try} {an evening|a Tuesday}?
      {One|The last} {paragraph|section} {is about|concerns} {Grandma’s ring|the old farm}, as {promised|requested}.`,
  },
};
