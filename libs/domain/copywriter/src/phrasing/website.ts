/** The four pages of a website. */

export const HOME_INTRODUCTIONS = `
  $Name helps $people {with|think through} $topics.
  We {offer|provide} $practices, with $people in mind.
  We are here to help $people {plan for|prepare for|think about} what comes next.
  $Name is {a place|somewhere} to bring {questions|decisions} about $topics.`;

export const QUESTION_REPLIES = `
  Questions like these are a good {place|way} to {start|begin} a conversation.
  If these {sound familiar|are on your mind}, we would {like|be glad} to hear from you.
  {Each|Every one} of these {deserves|calls for} an answer that fits {the person asking|the facts}.`;

export const BROKER_CHECK = `
  Check the background of this firm on FINRA’s BrokerCheck, at brokercheck.finra.org.`;

export const ABOUT_HEADLINES = `
  About $name
  {Get|Getting} to know {us|$name}
  Who we are{, and why we do this|}
  The {firm|practice} behind the name`;

export const ABOUT_INTRODUCTIONS = `
  $Name is based in $place and {works with|serves} $who.
  From $place, we help $people with $topics.
  Here is {a little|something} about $name, and about what {matters to|guides} us.
  Choosing someone to {help with|talk to about} money is personal, so here is {an introduction|a little about us}.`;

export const SERVICES_HEADLINES = `
  {How|Where} we can help
  {Our|A guide to our} services
  Services for $group
  What $name {offers|does}`;

export const SERVICES_INTRODUCTIONS = `
  {Here|Below} is what we offer $people.
  {Different|New} {stages of life|circumstances} {bring|raise} different questions, and these are the {areas|subjects} that we {cover|work in}.
  {These are|Here are} the {ways in which|areas where} $name can help.
  {Every|Each} situation is {different|its own}, so {think of|take} this page as {a starting point|a place to begin}.`;

export const FURTHER_SERVICES = `
  We also {offer|provide} $further.`;

export const RISK_NOTES = `
  All investing involves risk, including the possible loss of principal.
  Investments can fall as well as rise, and loss of principal is possible.`;

export const CONTACT_HEADLINES = `
  Get in touch
  Contact {us|$name}
  {Start|Begin} a conversation
  p:{Say hello|Let’s talk}`;

export const CONTACT_INTRODUCTIONS = `
  We would be {glad|happy|pleased} to hear from you.
  Have a question{ in mind|}? {Here is|This is} how to {reach|find} us.
  {Whatever is|Whatever may be} on your mind, a {short|brief} {message|call} is a good {way|place} to {start|begin}.
  {Thank you|Thanks} for your interest in $name. {The details|Ways to reach us} are below.`;

export const FIRST_MESSAGES = `
  A {sentence or two|few lines} about what {prompted the message|is going on} will {be plenty to start with|do to begin}.
  It {helps|is useful} to {mention|say} what is {most pressing|at the top of the list}, and whether there is a {deadline|date to meet}.
  {Start|Begin} with the question that {matters most|has been waiting longest}, and {add|include} a good {time|way} to {reach you|reply}.
  There is no need to {have|get} everything {in order|organized} before {getting in touch|writing or calling}.`;

export const PRIVACY_NOTES = `
  Please {leave|keep} account numbers and other {sensitive|private} {details|information} out of {email|a first message}.
  Email is not {a good|the right} place for account numbers or {other sensitive details|passwords}, so please {hold those back|leave them out}.
  {For privacy’s sake|To protect your privacy}, please do not send {account numbers|sensitive documents} by {ordinary |}email.`;

/** By a section's key. */
export const TITLES: Record<string, string> = {
  who: 'Who we {serve|work with|help}\nOur clients',
  stakes: 'Why {it|this} matters\nWhat is at stake',
  approach: 'How we work\nOur approach\nWhat sets us apart',
  questions: 'Questions {worth asking|to start with}\nFamiliar questions',
  background: 'BrokerCheck\n{Check|Look up} our background',
  story: 'Our story\nHow {it|the firm} began',
  skills: 'What we {bring|are good at}\nOur strengths',
  team: 'The {team|people}\nOur {team|people}',
  beliefs: 'What we {believe|value|stand for}\nOur values',
  reasons: 'What brings people to us\nWhy people {call|get in touch}',
  further: '{Further|Other|More} services',
  included: 'What {is included|we provide}\nWhat you {get|receive}',
  process: 'How it works\n{Our|The} process\nStep by step',
  fees: 'Fees\nWhat it costs\nHow we charge',
  start: 'Where to {start|begin}\n{A|The} first message',
  privacy: 'A {note|word} on privacy\nKeeping {things|details} private',
};
