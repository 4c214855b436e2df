/** Taglines and headlines. No line serves two styles, so that the three boards differ. */

export const TAGLINES = `
  t:{Guidance|Advice|Planning} {rooted|grounded} in $values
  t:$Adjective {guidance|advice}, year {after|upon} year
  t:$Adjective {guidance|advice} for $group
  t:{With care|In good company}, for the {long run|years ahead}
  t:{Time|Room} to decide {well|wisely}
  t:{Good|Sound} #decisions take {time|care}
  t:$Values, {above all|in all things}
  t:$Adjective {counsel|guidance|advice} for {every season|the road ahead|what lasts}
  t:{Patience|Listening|Forethought} is half the work
  m:$Adjective by design
  m:$Adjective {planning|advice} for $group
  m:{Clarity|A plan} for what {comes|is} next
  m:{See|Know} the {options|whole picture}. Then decide.
  m:Less {noise|guesswork}, more {direction|clarity}
  m:Facts {first|in view}. Then a plan.
  m:$Adjective {thinking|analysis|questions}. {Clear|Useful|Workable} {plans|answers|steps}.
  m:$Values, {applied|in practice|put to work}
  m:$Topic, {clarified|in focus|step by step}
  m:Fewer loose {ends|threads}. {One|A clear} {plan|view}.
  p:Real life, $adjective {planning|advice}
  p:{Big|Good} plans #start with a {good |}chat
  p:Money talk for $group
  p:{Bring|Bring us} the {whole shoebox|messy version|hard questions}
  p:{Life|Living} first, {spreadsheets|paperwork} second
  p:Let’s {figure|work|puzzle} it out{ together|}
  p:$Adjective {help|advice|folks}, {no|hold the} {lectures|jargon|fuss}
  p:$Topic, {minus|hold|without} the {headache|yawns|homework}
  p:{Big on|Heavy on|Long on} $value, {light on|easy on} the {jargon|charts|stuffiness}
  p:Powered by $values
  p:{Come|Arrive} {curious|puzzled}. {Stay|Stick around} {a while|for coffee}.`;

export const HEADLINES = `
  t:$Adjectives $practice for $who
  t:$Adjectives $practice for {the years ahead|the long term|every stage of life}
  t:$Practice for $who, {with time to think|at an unhurried pace|with care and patience}
  t:$Adjective #advice on $topic, {offered|given} with {care|patience|respect}
  t:A {considered|measured|lasting} approach to $topic
  t:$Adjectives {counsel|guidance|advice} for $who, {in every season|year upon year|at each turn}
  t:For $who: $practice, {patiently|carefully|thoughtfully} {done|considered|explained}
  t:{A steady|A patient|An attentive} {hand|guide|companion} for $who
  t:{Serving|Advising} $who with $values
  t:Where $who {find|receive|come for} $adjective {counsel|advice|guidance}
  t:$Practice, {conducted|practiced|carried out} with $values
  t:The {patient|quiet|careful} {work|craft} of $practice
  t:{Counsel|Advice|Guidance} on $topic, {mindful of|with respect for} {what is at stake|the years ahead}
  t:$Adjectives {help|counsel|advice} {for|through} {life’s|a family’s} {larger|weightier} #decisions
  t:{A considered|A measured|An unhurried} {opinion|view|perspective} on $topic
  t:{Old-fashioned|Quiet|Unhurried} {care|attention|courtesy} in $practice
  t:{Thoughtful|Sound|Sober} $practice {begins|starts} with {listening|a long conversation|knowing the family}
  m:$Practice, {built|designed|made} for $who
  m:{A clear|A practical|An orderly} {way|route|path} through $topic
  m:$Topic, {with the reasoning shown|decision by decision|in clear steps}
  m:$Topic: {the facts|the numbers|the options}, then {the plan|a decision|the next step}
  m:For $who, {a clearer|a sharper|a fuller} {view|picture} of $topic
  m:{Bring|Add} {structure|order|method} to $topic
  p:$Practice for $who, {minus the jargon|in normal words|no tie required}
  p:A {friendlier|kinder|lighter} way to {tackle|talk about|face} $topic
  p:Let’s make $topic {less of a chore|easier to talk about|make sense}
  p:$Topic, {explained|talked over|sorted out} like {we’re neighbors|a friend would|we have all day}
  p:{Hey|Hello|Welcome}, $who. Let’s talk $topic.
  p:{Dreading|Dodging|Putting off} $topic? {Join the club|Come sit with us|We get it}.`;

export const SPARE_HEADLINES = `
  t:{Important|Lasting|Life’s larger} #decisions {deserve|call for} {time|patience} and {care|attention}
  t:A #careful {approach|hand} for {what matters most|the things that last}
  t:{Unhurried|Patient|Attentive} #advice, {from the first conversation on|at every turn}
  t:{Sound|Sober|Seasoned} {judgment|counsel}, {given|offered} {plainly|with care|in person}
  t:For #decisions that {outlast|reach beyond} the {year|day|moment}
  m:{See|Understand|Compare} the #options, then {decide|choose|act}
  m:{A clear|A sharper|One} view of {where things stand|the whole picture|what comes next}
  m:Turn {open|unanswered} questions into next steps
  m:{From|Out of} {scattered|loose} {facts|numbers}, {one|a working} plan
  m:The next #decision, {made|taken} {deliberately|on purpose|in context}
  p:{Pull up a chair|Grab a seat|Come on in} and tell us {everything|the whole story|what’s up}
  p:{Big|Hard|Awkward} money questions? {Yes, please.|Right this way.|Bring them on.}
  p:Planning can be {a good time|surprisingly enjoyable|painless}. {Really.|No, really.}
  p:{Money|Planning} talk that {sounds|feels} like {talk|a conversation|people}
  p:No {silly|bad|wrong} questions{ here|}, {only|just} {good|fresh} starts`;

export const SUBHEADLINES = `
  t:We {guide|help} $people through $topics, {with patience|with care|at a measured pace} and in #plain.
  t:{Careful|Thoughtful|Considered} help with $topics, from {people who take|a firm that takes} {the |}time to {know|understand} you.
  t:$Name {offers|provides} {patient|attentive|unhurried} #advice on $topics, {shaped by|beginning with} your {own |}{priorities|circumstances}.
  t:On $topics, $name offers {a considered view|a patient hearing|sober judgment} and the time to {discuss it|talk it over}.
  t:{From|Beginning with} {a first|an opening|one unhurried} {conversation|meeting}, $name {guides|advises} $people {on|on questions of} $topics.
  t:We bring {a patient ear|close study|careful thought} and {plain|candid|considered} {counsel|advice} to $topics.
  t:{Decisions|Questions|Choices} about $topics {deserve|merit|call for} {deliberation|reflection|a full hearing}, and {here|with us|at $name} they {receive|are given} it.
  t:{A place|A firm|A practice} where $served {may|can} {consider|examine|talk over} $topics {without haste|at their own pace}.
  t:$Adjective {counsel|guidance|advice} on $topics, with {an eye to|regard for} {the years|the decades|the generations} {ahead|to come}.
  m:$Topics, {brought together|connected|organized} in one {clear|working|usable} plan for $people.
  m:$Name {brings|adds} {structure|order|clarity} to $topics, so {that |}you can {weigh|see|make} #each #decision {clearly|in context}.
  m:{Focused|Structured|Practical} help with $topics: the {facts|numbers}, the #options and {the next step|what to do next}.
  m:Get {a clear|a practical|a complete} {picture|view} of $topics, {then|and} {plan|go|build} from there.
  m:We {map|break down|organize} $topics into {steps|decisions|choices} that $served can {see|compare|follow} and {act on|use|check off}.
  m:{One|A single} {place|team|conversation} for $topics, with {every|each} {assumption|trade-off|reason} {shown|stated|on the table}.
  m:{Where|How} things stand on $topics, what {could|might|should} {change|move|come next}, and {why|in what order|by when}.
  m:Less {guesswork|clutter|noise} around $topics. More {facts|context|structure}, {options|priorities} and {dates|follow-through|next steps}.
  m:$Name {turns|organizes} {scattered|open|unanswered} questions {on|about} $topics into {a short|a practical|a working} {to-do list|plan}.
  p:We help $people {make sense of|untangle|get a handle on} $topics, one {good|easy|honest} {conversation|chat} at a time.
  p:{Questions about|Puzzled by|Tangled up in} $topics? {That’s|Good, that’s} {our favorite kind of|exactly our kind of} {conversation|puzzle}.
  p:We’re $name, and we make $topics {easier|a lot easier|less daunting} to {talk|think} about.
  p:{Come|Drop by|Stop in} with {questions|what-ifs} about $topics, and we’ll {dig in|puzzle them out|get to work}{ together|}.
  p:{Think of us as|Consider us|We’re} {the friend|the neighbor|the one at the party} who {likes|enjoys|lights up at} {talking about|questions on|explaining} $topics.
  p:{No|Zero} {lectures|quizzes|raised eyebrows}, {just|only} {friendly|easygoing|good-humored} {help with|talk about|answers on} $topics.
  p:$Topics, {sorted out|talked through|untangled} {over coffee|at an easy pace|in everyday words} with {people|folks} who {enjoy it|like this stuff}.
  p:{If|When} {thinking about|the thought of|any mention of} $topics {brings on|prompts|causes} {a sigh|a groan|a sudden urge to clean}, $name is {ready|here|happy} to {help|pitch in}.
  p:{Bring|Tell us|Hand over} the {jumble|muddle|half-finished version}, and we’ll {tackle|sort through|look at} $topics {side by side|bit by bit|as a team}.`;

/** For when a firm's list of words to avoid rules out everything else. They share few words. */
export const LAST_RESORTS = `
  {Careful|Close|Patient} {attention|listening}, {plain|honest|simple} {answers|words}
  {Good|Sound} {questions|thinking} {first|above all}
  {One|Each} {step|stage} {at a time|in turn}
  {Listen|Ask|Learn}, {think|reflect|consider}, {act|decide|proceed}
  {Here|Ready|Glad} to {help|listen|talk}
  {Steady|Quiet|Calm} {work|effort|progress}, {done well|day by day}`;
