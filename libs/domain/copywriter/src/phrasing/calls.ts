/** Buttons and invitations. */

export const DEFAULT_CALL = `
  t:{Arrange|Request} an introduction
  m:{Get started|Start here}
  p:{Let’s meet|Let’s talk}`;

/** Sentences that can carry any call to action, given as a verb phrase. */
function waysToAsk(act: string): string {
  return `{Whenever|When} {the time is right|it is convenient}, ${act}.
    As {an easy|a simple|a sensible} {first|next} step, ${act}.
    If {any of this|this} {rings true|sounds useful|is of interest}, ${act}.
    {Feel free|Take a moment|Take a few minutes} to ${act}.
    Anyone {who is curious|who is interested|with questions} is {welcome|invited} to ${act}.
    {One|A good|A simple} way to {get acquainted|find out more} is to ${act}.
    To {learn|find out} more about {our work|our approach|$name}, ${act}.
    {Visit|Go to} $site to ${act}.
    To take {a first|the next} step, {just|simply} ${act}.
    We {invite|encourage} {anyone interested|interested readers|the curious} to ${act}.
    {Before|Ahead of} the next {big|major|important} decision, ${act}.
    To {get a feel for|get a sense of|get to know} {$name|the firm}, ${act}.
    {Now|This} {may be|could be|might be} {a good|a fine} {time|moment} to ${act}.
    {For a better sense|To get an idea} of {what we do|who we are}, ${act}.
    Start {small|simply|with one step}: ${act}.
    Why not ${act}{ today| this week|}?
    t:Please ${act} {when convenient|whenever it suits}.
    t:{A good|A natural|A sensible} first step {is|would be} to ${act}.
    m:{Next step|A first step|One way to start}: ${act}.
    m:{Need|Want} {more detail|to know more}? The {quickest|simplest} way is to ${act}.
    p:{Curious|Interested}? Go ahead and ${act}.
    p:{Not sure yet|Still thinking it over}? {A small|One easy} first step is to ${act}.`;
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
      '{read|take a look at} {our {latest|newest|most recent} article|the {latest|newest} article from $name}',
    ),
  },
};

export const INVITATIONS = waysToAsk('{get in touch|contact us|start a conversation|send us a {note|message}}');
