export const TAGLINES = `
  t:{Guidance|Advice|Planning} {rooted|grounded} in $values
  t:$Adjective {guidance|advice} for $group
  t:{Time|Room} to decide {well|wisely}
  t:{Guidance|Advice} for the {long view|years ahead}
  t:{Careful|Thoughtful} {planning|guidance}, year after year
  m:$Adjective {planning|advice} for $group
  m:{See|Know} the {options|whole picture}. Then decide.
  m:{Facts|Goals} first. Then a plan.
  m:$Values, {in practice|put to work}
  m:Fewer loose ends. {One|A clear} plan.
  p:{Big|Good} plans {start|begin} with a {good |}{question|conversation}
  p:Bring {us |}the {hard|tough|big} questions
  p:Let’s {figure|work|sort} it out{ together|}
  p:{A friendly|A good} place to talk about money
  p:Good questions {welcome|encouraged}
  {Good|Wise} decisions {start|begin} with {a conversation|good questions}
  {Money|Planning} with {a purpose|the future in mind}
  For {what|whatever} {comes next|lies ahead|matters most}
  {Think|Look|Plan} ahead with $name
  {Perspective|Clarity} for the {road|years|choices} ahead`;

/** For a founder who once did the clients' own work. */
export const PEER_HEADLINES = `
  t:Financial guidance for $who, from $peer
  m:Financial planning for $who, from $peer
  p:Financial advice for $who, from $peer`;

/** Where the clients are people at large, the town tells the firm from others. */
export const LOCAL_HEADLINES = `
  t:$Practice in $town for $locals
  t:Financial guidance in $town for $locals
  m:From $town, $practice for $locals
  m:Financial planning in $town for $locals
  p:Financial advice for $locals, here in $town
  p:Helping $locals plan ahead in $town`;

/** For clients whose name is long, and says enough. */
export const PLAIN_HEADLINES = `
  t:Financial guidance for $who
  m:Financial planning for $who
  p:$Adjective financial advice for $who`;

export const HEADLINES = `
  t:$Adjective $practice for $who
  t:Financial guidance for $who
  m:$Practice for $who
  m:A clearer view of $topic for $who
  p:$Adjective financial advice for $who
  p:Helping $who make sense of $topic`;

/** For a firm that does not say whom it serves. */
export const TOWN_HEADLINES = `
  t:$Adjective $practice in $town
  t:Financial guidance from $town, with the long view in mind
  m:$Practice in $place
  m:A clearer view of $topic, from $town
  p:Help with $topic, right here in $town
  p:Making sense of $topic in $town`;

/** Beside a service's own headlines, and true of any service. */
export const SERVICE_HEADLINES = `
  t:$Adjective {guidance|advice} on $topic
  t:$Practice, with {care|patience} and {perspective|forethought}
  t:{A considered|A measured|An unhurried} {look at|approach to} $topic
  m:{Think clearly|Clear thinking} about $topic
  m:$Practice for {the decisions|the years|what lies} ahead
  m:{A fresh|A closer|A practical} look at $topic
  p:{Wondering|Curious|Thinking} about $topic? {We can help|Ask us|Start here}.
  p:{Someone|Somebody} to {ask|talk to} about $topic
  p:{A helping hand|Practical help|Friendly help} with $topic
  {Making|Make} sense of $topic{ with $name|}
  {Good|Better} conversations about $topic {start|begin} here`;

export const SUBJECT_SUBHEADLINES = `
  t:{Thoughtful|Careful} help with $subjects, and with the decisions that follow.
  t:We help you think through $subjects, {one decision at a time|with the years ahead in mind}.
  m:Make sense of $subjects.
  m:Get {a clearer view|a better grasp} of $subjects.
  p:Questions about $subjects? {We are here to help|Bring them to us}.
  p:Let’s make sense of $subjects, one {question|conversation} at a time.`;

export const SUBHEADLINES = `
  t:$Name {offers|provides} $practices, {with the years ahead in mind|guided by $values}.
  t:{Decisions|Questions} about $topics {deserve|call for} {careful thought|time and attention}, and we are here to help.
  t:{Guidance|Advice} on $topics, for {today and the years to come|the decisions that matter most}.
  m:Get {a clearer|a better|a practical} {picture|view} of $topics, {then|and} {go|build} from there.
  m:{Make sense of|Work through} $topics, one {decision|step|question} at a time.
  m:Work out {a practical|a sensible} next step on $topics.
  p:We help you {make sense of|untangle|get a handle on} $topics, one {conversation|question} at a time.
  p:{Wondering|Thinking} about $topics? {We would be glad to help|Let’s talk it over}.
  p:{Questions|Worries} about $topics {are easier to face|feel lighter} with {someone|somebody} to {talk to|ask}.
  $Name {offers|provides} $practices for {the decisions ahead|whatever comes next|the road ahead}.
  {A place|A good place} to {ask about|talk through|think through} $topics, and to {decide|work out} what {comes next|to do next}.
  {Help|Advice|Guidance} for $people who {want|would like} to {understand|get a handle on} $topics.
  We help $people {see|weigh|understand} their {options|choices} when it comes to $topics.
  {Start|Begin} with {a conversation|your questions} about $topics, and {go|take it} from there.`;

/** For when a firm's list of words to avoid rules out everything else. They share few words. */
export const LAST_RESORTS = `
  {Careful|Close|Patient} {attention|listening}, {plain|honest|simple} {answers|words}
  One {step|decision} at a time
  {Here|Ready|Glad} to {help|listen|talk}
  {Questions|Newcomers} are welcome
  A good place to {start|begin}`;
