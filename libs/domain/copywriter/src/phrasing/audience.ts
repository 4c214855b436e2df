/** Whom the firm serves. */

export const AUDIENCES = `
  We {work with|serve} $sort who {want|would like} {help with|guidance on} $topics.
  {Our work|$Name} {suits|is meant for} $sort {facing|weighing} questions {about|of} $topics.
  {Our door is open to|We welcome|We are glad to meet} $sort with $topics on their {minds|list|plate}.
  $Name {has in mind|is intended for|was set up for} $sort who have #decisions {to make|ahead|coming up} about $topics.
  We {welcome|are here for} $sort who {could use|would welcome} {a second opinion|a sounding board} on $topics.
  For $sort {trying|hoping} to {get a grip on|make sense of} $topics, $name is {a place to turn|here to help}.
  We {work with|are here for} $sort who {would rather not|do not want to} {face|handle} $topics {alone|on their own}.
  The {people|households} we {hope|aim} to {serve|reach} are $sort who are {ready|willing} to {give|devote} {some|real} {thought|time} to $topics.
  {Questions|Concerns} {about|over} $topics are what {bring|lead} $served to {our door|us}.
  $Name {is for|is meant for} $sort who {sense|suspect} it is time for {a closer|a proper} look at $topics.
  Our {advice|work} is for $sort {sorting out|thinking through} $topics, {at any stage|whatever their starting point}.
  {Wherever|When} $served are {wrestling|dealing} with $topics, we {hope|want} to be {of use|within reach}.`;

export const AUDIENCE_WISHES = `
  They {want|like} to understand a #decision before {making|they make} it, and to be {heard|listened to} {along the way|throughout}.
  Some {arrive|come} with {one|a single} {pressing|urgent} question, and others with a {sense|feeling} that it is time to {get organized|take stock}.
  What they {share|have in common} is a {wish|desire} to {do right by|look after} the people who {depend|count} on them.
  They have {full|busy} lives, and {would rather|prefer to} spend {their evenings|weekends} on {something other than|anything but} {paperwork|statements}.
  They {may|might} know {a great deal|a lot} about their own {field|work}, and {see no shame in|do not mind} asking about {this one|ours}.
  {A straight|An honest} answer {means|matters} more to them than {a thick binder|a glossy brochure}.
  They are {after|looking for} a {partner|guide} who {remembers|knows} their {story|history} and {respects|values} their time.
  {Often|Sometimes} a {change|shift} at {home|work} is what {moves|prompts} them to {ask|call}.
  They {expect|intend} to {stay|remain} in charge, and {want|would like} {good|solid} information to {steer by|go on}.
  {Money|Wealth} is {a means|a tool} to them, and they {care|think} {most|mainly} about what it {is for|makes possible}.
  Some have {managed|handled things} alone {until now|for years}, and others are {starting|beginning} {fresh|from scratch}.
  They {dislike|distrust} {pressure|being hurried}, and {respond to|appreciate} {reasons|patience}.
  {Few|Not many} of them {want|wish} to become {experts|specialists}; {they|most} {want|would like} to {know|understand} enough to {choose|decide} {well|soundly}.
  {Some|A few} have been {talked at|rushed} {before|elsewhere}, and {arrive|come} {a little wary|with their guard up}.
  They {tend to|often} {think|plan} {for|on behalf of} {others|a partner} {first|before themselves}.
  Their questions are {practical|concrete} ones: {how much|how soon}, {what if|at what cost} and {what next|who does it}.
  They {would like|hope} to {stop|quit} {wondering|guessing} whether {something|anything} has been {missed|overlooked}.
  {For most|For many}, the {wish|aim} is {modest|simple}: {order|clarity}, {fair dealing|a straight answer} and {someone to ask|fewer surprises}.
  They {notice|remember} {small|little} {courtesies|things}, {such as|like} {a prompt reply|a call that comes when it should}.
  Some {love|enjoy} {the details|a spreadsheet} and {others|some} want {only|just} the {outline|gist}, and {both|all} are {welcome|at home here}.`;
