/** The four pages of a website. */

export const HOME_INTRODUCTIONS = `
  $Name helps $people {with|think through|sort through} $topics.
  We {offer|provide} $practices {to|for} $served.
  We are here to help $people {plan for|prepare for|think about} {what comes next|the years ahead|what lies ahead}.
  $Name is {a place|a good place} to bring {questions|concerns} about $topics.
  {When|If} it is time to {look at|think about|discuss} $topics, $name {can help|is here to help|would like to help}.
  Our {work|job|role} is to help $people {find their way through|make sense of|get their bearings on} $topics.
  We offer {guidance|advice|a place to start} for $people {weighing|facing} {choices|decisions} about $topics.
  {Talking|Thinking} through a financial decision with someone can help, and $name is {here|ready} for that conversation.
  {Simple or complicated|Large or small}, questions about $topics are welcome at $name.
  $Name {offers|provides} $practices for clients who would {like|welcome} {some help|another perspective}.
  At $name, we {can help|are ready to help|help clients} with $practices.`;

export const QUESTION_REPLIES = `
  Questions like these are a {good|fine|natural} {place|way} to {start|begin} a conversation.
  If these {sound familiar|are on your mind}, we would {like|be glad} to hear from you.
  Each of these {deserves|calls for} an answer that {fits|suits} {the person asking|the facts|the circumstances}.
  The answers {differ|vary} from one {situation|case} to {the next|another}, {which|and that} is why {it helps to talk|they are worth discussing}.
  Bring {us |}{either one|one of these}, or {something else entirely|any other question}.
  We would {welcome|enjoy} {a chance|the chance|the opportunity} to {talk about|discuss|explore} {either one|questions like these}.
  {A search engine|The internet|A rule of thumb} can {offer|give|supply} a general answer. A {personal|specific} one {takes|needs|calls for} a conversation.
  It is {fine|all right|normal} not to {know|have} the answers {yet|today}. Asking is {how planning begins|the first step|a good start}.
  {Both|These} are {fair|reasonable|good} things to {wonder about|ask}, and we are {happy|glad} to {discuss them|talk them over}.
  The answers {depend on|turn on|come down to} the {details|particulars|specifics}, {and we would be glad to hear them|which is why a conversation helps}.
  Questions {of this kind|like these} {tend to|often|can} {feel|seem} {less daunting|simpler|more manageable} {after a good conversation|once they are on the table}.
  {Neither|Neither question} has a {stock|one-size-fits-all|standard} answer, and we would {like|be glad} to help {work through|think through} {both|them}.
  {Asking|Raising} questions like these is the {start|beginning} of {a plan|good planning}. We {can|would like to} help {from there|with the next step}.
  There is no {wrong|bad} {time|moment} to {raise|bring up} {either one|questions like these} with us.
  If {either|one} of these {has come up|sounds familiar}, {bring it to us|we are ready to listen|we can help think it through}.`;

export const BROKER_CHECK = `
  {Check|Look up|Review} the background of this firm {on|with} FINRA’s BrokerCheck{, at|:} brokercheck.finra.org.
  {Visit|Go to|See} brokercheck.finra.org to {check|review|look up} {our|this firm’s} background {on|with|through} FINRA’s BrokerCheck.
  FINRA’s BrokerCheck (brokercheck.finra.org) is {a free|a public|an online} {tool|service} for {researching|checking|looking into} {our|this firm’s} background.
  {Anyone|Visitors} {can|may} {research|look into|review} {our|this firm’s} {professional |}background {using|through|on} BrokerCheck, {from|a service of} FINRA, at brokercheck.finra.org.
  Before {choosing|hiring|working with} a financial professional, it is {wise|sensible|a good idea} to {consult|check|search} FINRA’s BrokerCheck. {Look us up|Find it} at brokercheck.finra.org.
  We {invite|encourage} {visitors|everyone} to {look us up|review our record|check our background} on BrokerCheck, FINRA’s {free|public|online} {search tool|database}: brokercheck.finra.org.
  {Background|Registration} {information|details} can be {found|looked up|checked} {through|on|with} FINRA BrokerCheck. {Start|Search|Begin} at brokercheck.finra.org.
  To {see|check|review} {our|this firm’s} {record|background}, {use|search|try} BrokerCheck, which FINRA {provides|runs|maintains} at brokercheck.finra.org.`;

export const ABOUT_HEADLINES = `
  About $name
  {Get|Getting} to know {us|$name}
  Who we are
  The {firm|practice} behind the name
  {A closer|A quick} look at $name
  An introduction to {$name|the firm}
  {Meet|This is} $name`;

export const ABOUT_INTRODUCTIONS = `
  $Name is based in $place and {works with|serves} $who.
  From $place, we help $people with $topics.
  Here is {a little|a bit} about $name and what {matters to|guides} us.
  Choosing {someone|a firm} to talk to about money is {a big|an important} decision, so {here is an introduction|allow us to introduce ourselves}.
  {It helps|It is good|It makes sense} to know {something|a little} about a firm before {discussing|talking about} {money|finances}. {Get to know|Meet} $name.
  $Name {offers|provides} $practices. This page {introduces|describes|explains} the {thinking|values} behind {that|the} work.
  There is more to {a firm|$name} than a list of services. Here is {who we are|what we stand for|what guides our work}.
  {Learn|Read} {more|a little} about $name and what we {care about|believe|stand for}.
  Before {a first conversation|getting in touch}, take a {minute|moment} to {get to know|read about} $name.
  {Thanks|Thank you} for taking {a moment|the time} to {learn|find out} more about $name.`;

export const SERVICES_HEADLINES = `
  {How|Where} we can help
  {Our|A guide to our} services
  Services for $group
  What $name {offers|does}
  Ways {we|$name} can help
  {Our work|Services} at a glance
  What we {do|offer|provide}`;

export const SERVICES_INTRODUCTIONS = `
  {Here|Below} is what we offer $served.
  Different {situations|circumstances} {bring|raise} different questions. Here is {how|where} we can help.
  {Every|Each} situation is different, so {think of|use} this page as {a starting point|a place to begin}.
  This page {outlines|describes|sums up} {our work|what we do|what we offer} in {brief|a few words}.
  {Read on|See below|Keep reading} for {an overview|a summary} of {our work|what $name offers}.
  {Not sure|Unsure|Wondering} what {kind|sort} of {help|advice} {is needed|would fit}? {Start|Begin} with this {overview|summary}.
  A {short|brief} description {can only say|can only cover} so much, so {please|feel free to} ask about {anything|any service} {below|on this page}.
  {The names of|Terms for} financial services can be {vague|confusing}, so here is {a short|a brief|a quick} {description of|guide to} ours.`;

export const SPECIALTIES = `
  We help $people with $specialty.`;

export const FURTHER_SERVICES = `
  We also {offer|provide} $further.`;

export const RISK_NOTES = `
  All investing involves risk, including the possible loss of principal.
  Investments can lose value, and loss of principal is possible.
  {Any|Every} investment {carries|involves} risk, and it is possible to lose {money|principal}.
  Investing {carries|involves} risk, and {an account|a portfolio} {can|may} lose value.
  No {strategy|approach} {removes|eliminates} the risk of {loss|losing money}.
  {Prices|Markets} {rise and fall|fluctuate}, and investors {can|may} lose {money|principal}.`;

export const CONTACT_HEADLINES = `
  Get in touch
  Contact {us|$name}
  {Start|Begin} a conversation
  p:{Say hello|Let’s talk}
  {Reach|Write to|Talk to} {us|$name}
  How to {reach|find} us
  {Questions|Inquiries} welcome`;

export const CONTACT_INTRODUCTIONS = `
  We would be {glad|happy|pleased} to hear from you.
  Have a question{ in mind|}? {Here is|This is} how to {reach|find} us.
  Whatever the {subject|question|topic}, a {short|brief|quick} {message|note} is a good {way|place} to {start|begin}.
  {Thank you|Thanks} for your interest in $name. {Our contact details|Ways to reach us} are below.
  {Questions|Inquiries} {about|on} $topics are {welcome|always welcome} {here|at $name}.
  {Ready|Want} to talk, or {just|simply|only} curious? Either is a {good|fine} reason to {get in touch|reach out|write}.
  {A conversation|Getting acquainted} {starts|begins} with {a hello|a short note|one message}. Here is {how|where} to reach us.
  Use the {details|information} {below|on this page} to {reach|contact} $name.
  {If|When} {something|anything} on this site {raises|prompts} a question, {please|feel free to} {ask|send it along|let us know}.
  {Introductions|New inquiries} are welcome, {and so are|as are} {quick|simple|small} questions.`;

export const FIRST_MESSAGES = `
  A {sentence or two|few lines} about what {prompted the message|you are looking for} will be {plenty|enough} to start with.
  It {helps|is useful} to {mention|say} what is {most pressing|at the top of the list}, and whether there is a deadline.
  {Start|Begin} with the question that {matters most|has been waiting longest}, and {tell us|let us know} a good {time|way} to reach you.
  There is no need to {have|get} everything {in order|organized} before {getting in touch|writing or calling}.
  A name, {contact information|a phone number} and {a line|a few words} about the {subject|topic} are {enough|plenty} for {now|a first note}.
  There is no need for {financial|technical} {terms|language}. A {short|simple|brief} {description|summary} of the {situation|question} is {fine|enough|all it takes}.
  Tell us what has changed {lately|recently}, or what {may|might} be {changing soon|coming up}.
  {One|A single} question is {enough|plenty} to {start|begin} with. The {rest|details} can {wait|follow|come later}.
  {Think about|Consider} what would make a first conversation {worthwhile|useful}, and {mention|include} that {when writing|in the message}.
  {Before writing|Before getting in touch}, it {may|can} help to {jot down|list|note} the {two or three|few} things that {matter most|feel most pressing}.`;

export const PRIVACY_NOTES = `
  Please {leave|keep} account numbers and other {sensitive|private} {details|information} out of {email|a first message}.
  Email is not {a good|the right} place for account numbers or {other sensitive details|passwords}, so please {do not send them|leave them out}.
  {As a precaution|To protect your privacy}, please do not send {account numbers|sensitive documents} by {ordinary |}email.
  {Ordinary|Regular|Standard} email {is not always|may not be} private, so {a first note|an opening message} should {leave out|omit|skip} {account details|financial records}.
  Please {do not|never} {include|put} passwords or {Social Security|account} numbers in {a message|an email|a note} to us.
  {Keep|Please keep} a first {message|note|email} general. {Statements|Tax forms} and other {personal|private|sensitive} {records|documents} {can wait|should not be attached}.
  Before {sending|emailing} anything {confidential|sensitive|private}, {please |}ask us how to {share|deliver} it.
  {Account numbers|Passwords} and {similar|other private} {details|information} {do not belong|should never go} in {email|an email}.`;

/** By a section's key. */
export const TITLES: Record<string, string> = {
  who: 'Who we {serve|work with|help}\nOur clients',
  stakes: 'Why {it|this|planning} matters\nWhat is at stake',
  approach: 'How we work\nOur approach\nWhat sets us apart',
  questions: 'Questions {worth asking|to start with}\nFamiliar questions\nSound familiar?\nGood questions',
  background: 'BrokerCheck\n{Check|Look up} our background',
  story: 'Our story\nHow {it|the firm} began',
  skills: 'What we {bring|are good at}\nOur strengths',
  team: 'The {team|people}\nOur {team|people}',
  beliefs: 'What we {believe|value|stand for}\nOur values',
  reasons: 'What brings people to us\nWhy people {call|get in touch}',
  further: '{Further|Other|More} services',
  included: 'What {our work|the service} includes\nWhat to expect',
  process: 'How it works\n{Our|The} process\nStep by step',
  aims: 'What we work toward',
  fees: 'Fees\nWhat it costs\nHow we charge',
  start: 'Where to {start|begin}\n{A|The} first message',
  privacy: 'A {note|word} on privacy\nKeeping {things|details} private\nAbout privacy\nSensitive information',
};
