/** Buttons and invitations. */

export const DEFAULT_CALL = `
  t:{Arrange|Request} an introduction
  m:{Get started|Start here}
  p:{Let’s meet|Let’s talk}`;

/** Sentences that can carry any call to action, given as a verb phrase. */
function waysToAsk(act: string): string {
  return `{Whenever|When} the time {is|feels} right, ${act}.
    As {an easy|a simple|a practical} first step, ${act}.
    To {see|learn|find out} how {we|$name} {can|might} help, ${act}.
    {Feel free|Take a moment|Take a few minutes} to ${act}.
    Anyone {with a question |who is interested |}is welcome to ${act}.
    {One|A good|A simple} way to {learn more|find out more} is to ${act}.
    To {learn|find out} more about {our work|our approach|$name}, ${act}.
    {Visit|Go to} $site to ${act}.
    To {get started|take the first step}, {just|simply} ${act}.
    We {invite|encourage} {you|anyone interested} to ${act}.
    For a {closer|better} look at {how we think|our approach|our work}, ${act}.
    To get to know $name, ${act}.
    {For a better sense|To get an idea} of {what we do|how we work}, ${act}.
    {Getting started|The first step} is {simple|easy}: ${act}.
    You are {always |most |}welcome to ${act}.
    t:Please ${act} {to learn more|for more information}.
    t:{A good|A natural|A sensible} first step {is|would be} to ${act}.
    m:{One|A quick|A practical} way to {start|begin} is to ${act}.
    m:{Want|Looking} to {know|learn} more about {us|$name}? {Just|Simply} ${act}.
    p:!We {would love for you to|hope you will} ${act}.
    p:Not sure where to {start|begin}? {A small|One easy} first step is to ${act}.`;
}

/** By the chosen call to action: a button, and the same as a sentence. */
export const CALLS: Record<string, { button: string; sentence: string }> = {
  consultation: {
    button: 't:Schedule a consultation\nm:Book a consultation\np:Pick a time to talk',
    sentence: waysToAsk('{schedule|book|arrange|request|set up} a {consultation|time to talk}'),
  },
  download: {
    button: 't:Download our guide\nm:Get the guide\np:Read the guide',
    sentence: waysToAsk('{download|read|get a copy of} our guide'),
  },
  subscribe: {
    button: 't:Subscribe to our newsletter\nm:Get the newsletter\np:Keep me posted',
    sentence: waysToAsk('{subscribe to|sign up for} {our|the} newsletter'),
  },
  contact_us: {
    button: 't:Contact us\nm:Get in touch\np:Say hello',
    sentence: waysToAsk('{get in touch|contact us|send us a {note|message}|reach out|write to us}'),
  },
  read_latest_article: {
    button: 't:Read our latest article\nm:Read the latest\np:See what’s new',
    sentence: waysToAsk(
      '{read|see|look over} {our {latest|newest|recent|most recent} article|the {latest|newest} article from $name}',
    ),
  },
};

export const INVITATIONS = waysToAsk('{get in touch|contact us|reach out|send us a {note|message}}');
