/** The summary of a firm's voice, for whoever writes for it. Each tone's own guidance is in `tones/`. */

export const VOICE_SUMMARIES = `
  t:$Name {speaks|writes} in a voice that is $tones, in {full|complete} sentences and with courtesy.
  t:Our voice is $tones, like a {letter|note} from {an old|a longtime} {family friend|friend}.
  t:Whatever {bears|carries} the name of $name should {be|sound} $tones.
  t:We {wish|hope|aim} to {sound|come across as} $tones, and we {choose|weigh} our words {accordingly|to that end}.
  m:$Name {sounds|should sound} $tones, with {short|lean} sentences and {nothing wasted|no padding|the point up front}.
  m:Everything that $name {publishes|sends} should {read as|come across as} $tones.
  m:{The test for|What we ask of} any {draft|page|message}: is it $tones?
  m:We {write|edit} to be $tones, for {a reader|someone} {with little time|in the middle of a busy day}.
  p:$Name {sounds|should sound} $tones, like a friend who {happens to know|knows a lot} about money.
  p:Our voice is $tones, with {contractions|everyday words} and {the occasional smile|a light touch}.
  p:We {aim|try} to be $tones, the way we {would sound|might talk} {across a kitchen table|over coffee}.
  p:We {like|try|want} to sound $tones, and never {stuffy|stiff}.`;

export const VOICE_DIRECT = `
  The reader is {always |}“you,” and {the firm|$name} is “$pronoun.”
  {Sentences|Messages} {say|use} “you” and “$pronoun,” as {people do|anyone would} {in conversation|face to face}.
  {Address|Speak to} the reader {directly|personally} as “you,” and {write|speak} for the firm as “$pronoun.”
  {Use|Keep to} “$pronoun” for the firm and “you” for {the reader|whoever is reading}.
  It is “$pronoun” and “you” {wherever possible|in most places}, to keep {the reader|people} {close|in the picture}.`;

export const VOICE_NOUN = `
  We call the people we {serve|work with} “$clients.”
  Our {word|name} for {those|the people} we {serve|work with} is “$clients.”
  {When|Where} a {noun|label} is {needed|called for}, {use|write} “$clients.”
  {In print|On the page}, {the people|those} we {help|serve} {are called|are} “$clients.”
  For {our audience|the people we serve}, {use|keep to} the word “$clients.”`;

export const VOICE_KEPT = `
  {Words|Phrases} of our own to keep using: $kept
  We {keep|hold on to} our own {words|wording}: $kept`;
