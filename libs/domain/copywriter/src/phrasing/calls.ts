/** Buttons and invitations. */

export const DEFAULT_CALL = `
  t:{Arrange|Request} an introduction
  m:{Get started|Start here}
  p:{Let’s meet|Let’s talk}`;

/** Sentences that can carry any call to action, given as a verb phrase. */
function waysToAsk(act: string): string {
  return `{Whenever|When} {the time is right|it is convenient|there is a spare moment|the week allows}, ${act}.
    {For|As} {an easy|a gentle|a simple|a sensible} {first step|start|way in|beginning}, ${act}.
    If {any of this|this|that} {rings true|sounds useful|strikes a chord|is of interest}, ${act}.
    {Feel free|Take a moment|Find a few minutes} to ${act}.
    We {invite|encourage} {readers|anyone curious|newcomers|visitors} to ${act}.
    Anyone {who is curious|interested|with questions} is {welcome|invited} to ${act}.
    {One|A good|A simple} way to {get acquainted|find out more|take this further|size us up} is to ${act}.
    ${act}, and {see|judge|decide} whether our {approach|way of thinking} {appeals|is a fit|makes sense}.
    Before {the next|another} #big {decision|choice|step}, ${act}.
    With $topic {in mind|on the horizon}, {it may help|now may be the time|it makes sense} to ${act}.
    To {learn|find out} more about {how we think|our work|our approach}, ${act}.
    {This week|Today|A quiet afternoon} {could be|may be|is} a {good|fine|handy} {time|moment} to ${act}.
    {Just looking|Still thinking it over|Not sure yet}? {A small|A good|One easy} first step is to ${act}.
    t:Please ${act} {when time permits|at any time|when convenient}.
    t:{Those|Readers} who {wish|would like} to {know more|go further|become better acquainted} {may|can} ${act}.
    t:{A good|A natural|A sensible} first step {is|would be} to ${act}.
    m:{Next step|Where to start|First move|To go further}: ${act}.
    m:{Need|Want} {more detail|specifics|more context}? The {quickest|simplest|easiest} {route|way} is to ${act}.
    m:{Start small|Keep it simple}: ${act}.
    p:{Go on|Go ahead|Don’t be shy}, ${act}.
    p:{Grab a coffee|Pour some tea|Take five minutes} and ${act}.
    p:{Here’s|We have} {an easy|a quick|a painless} one for the {to-do list|fridge door|lunch break}: ${act}.`;
}

/** By the chosen call to action: a button, and the same as a sentence. */
export const CALLS: Record<string, { button: string; sentence: string }> = {
  consultation: {
    button: 't:Schedule a consultation\nm:Book a consultation\np:Pick a time to talk',
    sentence: `{Schedule|Book|Arrange} a consultation {at|through} $site.
      {To #start|To get going|For a first conversation}, {schedule|book|request} a consultation{ with us| with $name|}.
      A consultation is {the place|an easy place|a good way} to #start.
      The {first|next} step is {simply |}a consultation{ with us| with $name|}.
      {Choose|Pick|Name} a time for a consultation, and we will {take it|go} from there.
      {Ask|Write|Call} for a consultation {whenever|when} it {suits|is convenient}.
      We {can|would be glad to} {go further|get into the details|hear more} in a consultation.
      ${waysToAsk('{{schedule|book|arrange|request|set up} {a consultation|a first consultation|an introductory meeting}|{pick|choose|reserve} {a time|a day|a date} {to talk|to meet|for a consultation}}')}`,
  },
  download: {
    button: 't:Download our guide\nm:Get the guide\np:Grab the guide',
    sentence: `{Download|Get|Find} our guide at $site.
      {To learn more|For a closer look|To #start}, download {our|the $name} guide.
      Our guide is {the place|an easy place|a good way} to #start.
      There is {more|further reading|a fuller account} in our guide, {ready|available} to download.
      {Take|Carry} our guide {away|home} and read it {at leisure|in a quiet moment}.
      Our guide {goes further|says more|picks up from here}, and it is {a quick|an easy} download.
      ${waysToAsk('{{download|read|open|pick up|look through} {our|the $name} guide|{get|save|download} a copy of {our|the} guide}')}`,
  },
  subscribe: {
    button: 't:Subscribe to our newsletter\nm:Get the newsletter\np:Keep me posted',
    sentence: `{Subscribe to|Sign up for} our newsletter at $site.
      {To hear more|To keep in touch|For more like this}, {subscribe to|sign up for} {our|the $name} newsletter.
      Our newsletter is {an easy|a good|a simple} way to {get to know us|keep in touch}.
      {Watch|Look} for the next {idea|installment|note} in our newsletter.
      {More|Further thoughts} {along these lines|of this kind} {go out|appear} in our newsletter.
      {Join|Get on} the {list|mailing list} for our newsletter.
      ${waysToAsk('{{subscribe to|sign up for|try|start reading} {our|the $name} newsletter|{join|get on} {our|the} {mailing|newsletter|subscriber} list}')}`,
  },
  contact_us: {
    button: 't:Contact our office\nm:Get in touch\np:Say hello',
    sentence: `{Reach|Contact|Find} us {at|through} $site.
      {To #start|To learn more|With any question}, {get in touch|contact us|send us a note}.
      A {short|quick|brief} {note|message|call} is {all it takes|enough} to #start.
      {Write|Call}, and {tell us|let us know} where to #start.
      {Get in touch|Contact us} and we will {take it|go} from there.
      {Send|Leave} us a {message|line|question} to {open|begin} the conversation.
      ${waysToAsk('{{contact|call|write to|get in touch with} {us|our office|$name}|send {us|our office} {a note|a message|a question}}')}`,
  },
  read_latest_article: {
    button: 't:Read our latest article\nm:Read the latest\np:See what’s new',
    sentence: `{Read|Find} our {latest|newest} article at $site.
      {To see how we think|For a taste of our thinking}, read our {latest|newest} article.
      Our {latest|newest} article is {an easy|a good|a simple} way to get to know us.
      {There is more|The thought continues|We say more} in our {most recent|latest|newest} {article|piece}.
      {Spend|Take} a few minutes with {what we wrote|the article we published} {last|most recently}.
      {Curious|Wondering} what is on our minds? {Try|See|Start with} our {latest|newest} {article|piece}.
      ${waysToAsk('{read|open|try|look through} our {latest|newest|most recent} {article|piece}')}`,
  },
};

export const INVITATIONS = `
  {Learn|Find out|Read} more at $site.
  !We would be #glad to {hear from|talk with|meet} you.
  It {all |}#starts with {a|one} {simple |short |}conversation.
  {Questions|First questions} are {always |}welcome, {large or small|however small|at any stage}.
  !{Our|The} door is open {whenever|when} you are ready{ to talk|}.
  {An introduction|A first hello|A short note} is all {it takes|we need} to get {going|under way|acquainted}.
  We {are glad to|like to|can} make time for {a new|a first|a good} {question|conversation}.
  {Ask|Write to|Call} us {when|whenever|once} the {time|moment} {seems|feels} right.
  {Today|This week|Now} is as good a time as any to {ask|talk|begin}.
  {Bring|Send|Start with} the question that {keeps coming back|has waited longest|matters most}.
  {Curiosity|A passing thought|One question} is reason enough to {get in touch|reach out|say hello}.
  We are {a call|a message|a note} away{, and glad to listen| when the subject comes up|}.
  {Tell us|Let us know} where things stand, and we can {go|work|start} from there.
  No {preparation|homework} is {needed|required} to {ask|raise} {a first|a quick} question.
  The {next|first} {move|step} is an easy one: {just ask|say hello|get in touch}.
  {Come|Feel free to come} with {questions|doubts}, {large or small|however many|in any order}.
  {A first|An introductory} {talk|call|meeting} can be {short|brief} and {informal|relaxed|to the point}.
  {Half|Even half} {a question|an idea|a plan} is {plenty|enough} to {start|begin} with.
  We would {like|love|be glad} to {hear|learn|know} what {is|has been} {on the list|in the way|coming up}.
  {Let’s|We can} {find|pick|set} {a time|an hour|a morning} and {talk it over|compare notes|see where things stand}.
  {Write|Call|Get in touch} about {whatever|anything that} {is unclear|feels stuck|comes to mind}, {large or small|however basic}.
  Anyone {weighing|facing|considering} {a change|a decision|a next step} is {welcome|invited} to {call|write|ask us}.
  {The simplest|An easy|A sensible} way to {begin|start|find out more} is with {a phone call|a short email|a brief chat}.
  {There is|We see} no {wrong|bad} {time|moment|week} to {ask|raise the subject|say hello}.
  t:We {would welcome|look forward to} {an introduction|the chance to meet|a first conversation}.
  t:{Inquiries|Letters|Calls} are {received|answered|met} with {pleasure|care|discretion}.
  t:It would be {a pleasure|a privilege|an honor} to {be introduced|meet|hear the particulars}.
  m:{One|A single} {conversation|call} is enough to {see|find out} {if|whether} we {fit|are a match}.
  m:{Send|Share} the {question|basics|short version}. We {take it|pick it up|go} from there.
  m:{Step one|First move|To begin}: {a short|a quick|one} {call|message|conversation}.
  p:{Say hello|Drop us a line} {any time|whenever|sometime}.
  p:{Our inbox|The phone|The doorbell} {likes|loves|enjoys} {company|a new face|surprises}, so {go ahead|don’t be shy|try us}.
  p:{Wave|Knock|Holler} {whenever|any time|when ready}, and we’ll {pull up a chair|put the coffee on|make some room}.`;
