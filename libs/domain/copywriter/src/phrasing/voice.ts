/** The summary of a firm's voice, for whoever writes for it. Each tone's own guidance is in `tones/`. */

export const VOICE_SUMMARIES = `
  t:$Name {speaks|writes} in a voice that is $tones, in {full|complete} sentences and with courtesy.
  t:Our voice is $tones, like a {letter|note} from {an old|a longtime} {family friend|friend}.
  t:{Anything|Everything} {published|written} by $name should {be|sound} $tones.
  t:We {want|hope|aim} to {sound|come across as} $tones, and we {choose|weigh} our words {accordingly|with care}.
  m:$Name {sounds|should sound} $tones, with {short|lean} sentences and {nothing wasted|no padding|the point up front}.
  m:Everything that $name {publishes|sends} should {read as|come across as} $tones.
  m:{The test for|What we ask of} any {draft|page|message} is simple: Is it $tones?
  m:We {keep|try to keep} our writing $tones, for {a reader|someone} {with little time|in the middle of a busy day}.
  p:$Name {sounds|should sound} $tones, like a friend who {happens to know|knows a lot} about finance.
  p:Our voice is $tones, with {contractions|everyday words} and {short sentences|a natural rhythm}.
  p:We {aim|try} to be $tones, the way we would {sound|speak} {in person|in a good conversation}.
  p:We {like|try|want} to sound $tones, and never {stuffy|stiff}.
  The {voice|tone} of $name is $tones, {in print and in person|on the page and on the phone|wherever it appears}.
  Before {anything|a piece|a draft} goes out, {check|make sure|confirm} that it {sounds|reads as|feels} $tones.
  {Write|Speak} for $name in a {way|manner|tone} that is $tones.
  {Emails|Letters}, {posts|articles} and web pages should {all|each} {sound|feel|be} $tones.
  {Whatever|No matter} the {subject|topic|occasion}, we {want|aim|try} to {come across as|sound|be} $tones.
  If {readers|people} {described|summed up} our {writing|voice|tone}, we {hope|would like to think} they would {call it|say it was} $tones.`;

export const VOICE_DIRECT = `
  The reader is {always |}“you,” and {the firm|$name} is “$pronoun.”
  {Our messages|We} use “you” and “$pronoun,” as {people do|anyone would} {in conversation|face to face}.
  {Address|Speak to} the reader {directly|personally} as “you,” and {write|speak} for the firm as “$pronoun.”
  {Use|Keep to} “$pronoun” for the firm and “you” for {the reader|whoever is reading}.
  {Write with|Stay with} “$pronoun” and “you” {wherever possible|in most places}, to keep the {tone|writing} {personal|conversational}.
  {Write|Talk} to one {person|reader} at a time, {using|with} “you” and “$pronoun.”
  “You” {means|stands for|is} {the reader|whoever is reading}, and “$pronoun” {speaks for|refers to} {the firm|$name}.
  {Choose|Favor} “$pronoun” and “you” over {the third person|impersonal wording}.`;

export const VOICE_NOUN = `
  We call the people we {serve|work with} “$clients.”
  Our {word|name} for {those|the people} we {serve|work with} is “$clients.”
  When {writing|speaking|talking} about the people we {serve|advise}, {use|say} “$clients.”
  {In print|On the page}, {the people|those} we {help|serve} {are called|are} “$clients.”
  For {our audience|the people we serve}, {use|keep to} the word “$clients.”
  {Refer to|Describe|Speak of} {our audience|the people we help|those we advise} as “$clients.”
  “$Clients” is {our|the} {preferred|usual|standard} {term|word} for {those|the people} we {advise|help|serve}.
  {Say|Write|Choose} “$clients” when {naming|mentioning|describing} {our audience|the people we advise}.`;

export const VOICE_KEPT = `
  Keep using the firm’s own {language|wording}: $kept
  {Keep|Go on using} the firm’s own {words|wording}: $kept`;
