/** The brand statements. A mission and a vision are aims, and the rest says only what its slots do. */

export const MISSIONS = `
  t:Our {mission|purpose} is to {give|offer} $people {thoughtful|careful|considered} guidance on $topics.
  t:We {are here|seek|work} to help $people {approach|handle} {decisions|questions} about $topics with {understanding|clarity} and care.
  t:{Guided by|With a commitment to} $values, we {seek|strive|aim} to help $people {plan well|decide wisely} for {the years ahead|the future}.
  t:The {purpose|mission} of $name is to {offer|bring} {perspective|a steady view} to $people {facing|with} questions about $topics.
  m:Our {mission|job} is to {turn|translate} questions about $topics into {clear|practical} next steps for $people.
  m:We {set out|aim|work} to bring {order|structure|clarity} to $topics, so that $people can {decide|choose} with the facts {in hand|in front of them}.
  m:$Name {aims|is here} to make $topics {easier|simpler} for $people to {understand|weigh} and act on.
  m:We {aim|work} to help $people {connect|link} their {money|financial decisions} to {their goals|the things they value}.
  p:Our {mission|job} is to help $people {understand|get comfortable with|make sense of} $topics.
  p:We {are here|set out} to make {finances|financial life} {less confusing|a little easier} for $people.
  p:We {want|would like} $people to feel {more at ease|more comfortable} with {decisions|choices} about $topics.
  p:We aim to help $people {sort out|think through} $topics {one step at a time|at a comfortable pace}.
  Our {purpose|mission|aim} is to help $people make {informed|sound|well-considered} {choices|decisions} about $topics.
  $Name {aims|strives|sets out} to be {a steady|a useful|a thoughtful} {guide|resource} for $people {facing|weighing} {questions|choices} about $topics.
  {Our purpose is|We are here|We work} to help $people {move|get} from questions about $topics to decisions they understand.
  Our {mission|purpose} is {simple|straightforward}: to help $people become {better informed|more knowledgeable} about $topics.`;

export const VISIONS = `
  t:{Our vision is|We look toward|We hope for} a future in which $hope.
  t:We are {guided|motivated} by {one|a simple} hope: that $hope.
  t:We {hope to see|hope for|look forward to} the day when $hope.
  m:We are {working|building} toward a {future|world} {where|in which} $hope.
  m:{What we are working toward|What we hope to help build} is a future {where|in which} $hope.
  m:In the {future|world} we {want|hope to see|are working for}, $hope.
  p:{Picture|Imagine} a {world|future} {in which|where} $hope.
  p:We {look forward to|can picture} {a day|a time} when $hope.
  p:We would {love|be delighted} to see a {world|future} where $hope.
  The {future|world} we {hope for|want to help build|would like to see} is one {where|in which} $hope.
  Our {hope|wish|vision} for {the years ahead|the future|the long run} is that $hope.
  $Name {looks ahead|looks forward} to a {time|day} when $hope.
  We {want|would like|hope} to {help bring about|play a part in|contribute to} a {future|world} where $hope.`;

/** These can hold a long name for the clients. */
export const NAMED_POSITIONS = `
  $Name {offers|provides} $practices for $who.
  For $who, $name {offers|provides} $practices.
  $Name is a {firm|practice} for $who, {offering|with a focus on} $practices.`;

export const POSITIONS = `${NAMED_POSITIONS}
  $Name is {a firm|a practice} for $people who want {help with|guidance on} $topics.
  t:$Name {serves|advises} $people who {seek|are looking for} {thoughtful|considered} guidance on $topics.
  m:$Name {works with|is for} $people {facing|weighing} decisions about $topics.
  p:When $people have questions about $topics, $name is {here|ready|glad} to help.
  $People who {want|would like|need} {advice|guidance} on $topics can {turn|come|look} to $name.
  $Name {gives|offers} $people a place to {talk over|bring questions about} $topics.
  For $people {weighing|thinking about|sorting through} $topics, $name is {a source of|a place to find} {advice|guidance|perspective}.
  {The focus|The work} of $name is helping $people {sort out|think through|understand} $topics.`;

export const STANDS_FOR = `
  The firm {stands for|is committed to} $values.
  {Its|The firm’s} work is {guided|shaped} by $values.
  $Values are {at the heart of|central to} the firm’s work.
  {It|The firm} {puts|places} {a high value|great weight|real importance} on $values.
  {The firm’s|Its} work {reflects|rests on} a {belief in|commitment to} $values.
  {Its|The firm’s} {values|principles|priorities} include $values.
  $Values {matter|mean} {a great deal|a lot} to the firm.`;

export const SERVICE_OFFERS = `
  We {offer|provide} $allpractices.
  {Our services include|Our work covers} $allpractices.
  You can {come|turn} to us for $allpractices.
  $Name {offers|provides|can help with} $allpractices.
  {Clients|People} can {look|turn|come} to {us|$name} for $allpractices.
  {Our work|What we offer} includes $allpractices.
  At $name, we {offer|provide|help with} $allpractices.
  We {can help|assist clients} with $allpractices.
  {Ask|Talk to} {us|$name} about $allpractices.
  {We are|$Name is} {here|ready|glad} to help with $allpractices.`;

export const SUBJECT_INTRODUCTIONS = `
  At $located, we {work with|serve} $who, {helping them make sense of|answering their questions about} $subjects.
  $Located {works with|serves} $who, and can help with $subjects.`;

export const INTRODUCTIONS = `
  At $located, we {offer|provide} $practices {to|for} $who.
  $Located {works with|serves} $who, offering $practices.`;

export const OPEN_INTRODUCTIONS = `
  At $located, we help $people with $topics.
  $Located {offers|provides} $practices.
  $Name {can help|helps clients} with $practices.
  Helping $people {with|think through} $topics is {what we do|our work} at $name.
  $Located is {here|ready} to help $people {sort through|make sense of|work through} $topics.
  At $located, we {advise|counsel} $people on $topics.
  Our {work|practice} at $located {includes|covers} $practices.
  $Located {gives|offers} $people a place to {ask|talk} about $topics.
  $People can bring {questions|concerns} about $topics to $located.
  $Located {can help|is here to help} with $practices.`;

export const AUDIENCES = `
  We {work with|serve} $who.
  Our work is with $who.
  $Name {works with|serves} $who.`;

/** After the clients are named, for a firm that says no more of them. */
export const AUDIENCE_NEEDS = `
  They can {come|turn|look} to us for {help with|guidance on} $topics.
  We {help|are here to help} them {with|think through} $topics.`;

/** For a firm that does not say whom it serves. */
export const OPEN_AUDIENCES = `
  We {work with|serve} $people who {want|would like} {help with|guidance on} $topics.
  We {welcome|are here for} $people who have $topics on their minds.
  Our {advice|work} is for $people {sorting out|thinking through|with questions about} $topics.
  $Name is for $people who {want|would like} {support|help} {making|weighing|thinking through} decisions about $topics.
  We {hope|aim|want} to be {useful|of help|of service} to $people {facing|weighing} {choices|decisions} about $topics.
  $People {looking for|in search of|who want} {a sounding board|a second opinion|some perspective} on $topics are welcome {here|at $name}.
  $Name {welcomes|is open to|is here for} $people who {are ready|would like|want} to {take a closer look at|give some thought to|talk about} $topics.
  Our {door is open to|services are meant for} $people who {hope|want} to {understand|get a handle on|make sense of} $topics.
  Our clients {bring us|come to us with} {decisions|questions} about $topics.
  We {advise|help} $people who {think|feel|have decided} it is time to {address|look at|focus on} $topics.
  {This firm|Our practice} is for $people who {want|would like} to make {sound|informed|careful} decisions about $topics.`;
