/** The texts of the social profiles. */

export const LINKEDIN_OPENINGS = `
  t:$Name {provides|offers} $practices {to|for} $served{| from its office in $town}.
  t:{For|On behalf of} $served, $name {undertakes|takes on|attends to} $practices.
  t:$Name is {a practice|a firm} {devoted to|engaged in|concerned with} $practices.
  t:{The work|The business} of $name is $practices, {carried out|undertaken} for $served.
  t:At $name, our {days are|time is|attention is} {given|devoted|dedicated} to $practices.
  t:$Served {may|can} {look|turn} to $name for $adjective {counsel|advice} in $practices.
  t:$Practices, {practiced|conducted} with $values: {this|that} is the {work|business} of $name.
  t:$Name {advises|counsels|assists} $served {in matters of|on questions of|with regard to} $topics.
  m:$Name {does|delivers|handles} $practices for $served.
  m:$Practices for $served: {that is|this is} {the work of|the focus at|what we do at} $name.
  m:At $name, $served {get|find} help with $practices.
  m:$Name {in brief|in one line|at a glance}: $practices for $served.
  m:{What we do|Our focus|The short version}: $practices. {Who it is for|For whom|Who we serve}: $served.
  m:$Name {helps|guides} $served through $topics, {using|with} {a clear|a structured} {process|method}.
  m:We are $name, {a firm|a team|a practice} {built around|focused on|centered on} $practices.
  m:$Adjective {work|thinking|advice} on $topics, from $name.
  m:{The|Our} work at $name {covers|spans} $practices.
  p:Hello from $name, where $served {come|turn|drop in} for $practices.
  p:We are $name, and we {do|love|enjoy} $practices for $served.
  p:{Curious|Wondering} what $name {does|is about}? $Practices, for $served.
  p:$Name is {the crew|the team|the place} to {call|ask} about $practices.
  p:{Other people|Some folks|Most people} have {hobbies|golf|crosswords}. $Name has $practices.
  p:{Welcome to|Step into} $name, {home of|a cheerful source of} $adjective {help with|advice on} $topics.
  p:{Around|Here at} $name, {a good|a fun} {day|morning} is {one spent on|full of} $topics.
  p:{The elevator version|In a nutshell|Long story short}: $name {helps|walks|guides} $served through $topics.
  p:We {talk|think} about $topics {all day|for a living} at $name, and {still|somehow} {like|enjoy} it.`;

export const LINKEDIN_TOPICS = `
  {Ask us about|Talk to us about|Follow us for thoughts on} $subjects.
  {Subjects|Topics} we {enjoy|return to often|never tire of} include $subjects.`;

export const TWITTER_PROFILES = `
  t:$Adjective #advice on $topics for $group.
  t:{Patient|Considered|Careful} #advice on $topics.
  t:{Observations|Reflections|Notes} from $name on $topics.
  t:{Counsel|Guidance|A steady voice} on $topics.
  t:$Name {writes|reflects|comments} here, {now and then|from time to time|at a measured pace}, on $topics.
  t:{A long|An unhurried|A considered} {view|reading|account} of $topics.
  t:{Devoted|Attentive|Committed} to $values, and to $practice.
  m:$Topics, {made clear|in focus|explained} for $group.
  m:{Clear|Straight|Useful} {thinking|answers|notes} on $topics.
  m:$Name on $topics, {briefly|in brief|in few words}.
  m:$Topics. {Signal|Facts}, {not|minus the} {noise|hype}.
  m:{Short|Brief} {explainers|notes} {covering|about} $topics.
  m:$Practice, {one idea|one point|one chart} {at a time|per post}.
  m:{What matters|What is new} in $topics, from $name.
  p:{Helping|Here to help} $group {untangle|make sense of|tackle} $topics.
  p:We {talk|post|chat} about $topics {so it’s less scary|in normal words|without the jargon}.
  p:{Cheerfully|Happily|Unusually} {curious about|fond of|interested in} $topics.
  p:{Here for|Fans of} $topics. {Also|And} {coffee|snacks}.
  p:{Making|Trying to make} $topics {less dull|more bearable}, {daily|post by post}.
  p:{The|A} {friendly|chatty} {side|corner} of $practice.
  p:{Ask|Quiz} us about $topics. {We like it|We don’t mind|It makes our day}.`;

export const TWITTER_CLOSINGS = `
  {Based|At home|Find us} in $town.
  Questions {are |always |}welcome.
  {Ask|Write to} us {anything|any time}.
  {Glad|Happy} to {talk|hear from readers}.
  {Posts|These notes|Our posts} are {general|educational|for information}.
  {Follow|Read} along.
  {Come|Stop by and} {say hello|talk|ask}.`;

export const FACEBOOK_PROFILES = `
  t:Welcome to $name, {a place|a home} for {unhurried|thoughtful} {conversations|talk} about $topics.
  t:{This is the page of|Here is the news from} $name, where $served {find|come for} #advice on $topics.
  t:{On this page|Here}, $name {keeps|stays} in touch with {friends|neighbors} and {writes|reflects} on $topics.
  t:{Friends|Neighbors} of $name {will find|can read} {occasional|seasonal} {reflections|notes} {about|on} $topics {here|on this page}.
  t:$Name {welcomes|greets} {old friends|neighbors} and {strangers|newcomers} to {a quiet|a courteous} {corner|page} {devoted to|given over to} $topics.
  t:{A few|Some} {considered|measured} {words|thoughts} on $topics, with {news|updates} from {the office of|all of us at} $name.
  t:We {keep|use} this page to {share|pass on} what $name {is reading|has learned} about $topics.
  t:Between {meetings|visits}, $name {continues|carries on} the {conversation|discussion} about $topics {here|on this page}.
  m:{News|Updates} and {practical|short|useful} notes from $name on $topics.
  m:$Name {shares|posts} {practical|short} {notes|ideas} here on $topics.
  m:{Follow|Check in with} $name for {brief|plain} {takes|pointers} on $topics.
  m:$Topics, {in short|in two-minute} {posts|reads}. {From|By} $name.
  m:{What|Things} to {know|watch} {about|on} $topics, {plus|and} {firm|office} {news|updates} from $name.
  m:The $name {feed|page}: {reminders|deadlines}, {explainers|definitions} and {answers|ideas} on $topics.
  m:We {use|keep} this {page|space} to {break down|explain} $topics, one {point|idea} {per post|at a time}.
  m:{Useful|Brief} {reading|information} {about|covering} $topics, {selected|written} by $name.
  p:{Hi|Hello}, we’re $name, and we {like|love} {talking|chatting} about $topics more than is {usual|strictly normal}.
  p:{Welcome to|This is} the $name page, {home of|for} {friendly|easygoing} talk about $topics.
  p:{Pull up a chair|Stick around|Stay a while} for {the latest|news} from $name on $topics.
  p:{Between|Among} the {vacation photos|birthday posts}, {a little|a dash of} {sense|help} about $topics from $name.
  p:{Come for|Here for} the {tips|pointers} on $topics, {stay|stick around} for the {office news|bad jokes}.
  p:$Name here, {popping|dropping} in with {bite-size|short} {thoughts|notes} {on|about} $topics.
  p:{Welcome to|This is} our online {front porch|bulletin board}, where $name {chats|thinks aloud} about $topics.
  p:{Warning|Fair warning}: {following|liking} $name may {cause|lead to} {an interest in|curiosity about} $topics.`;
