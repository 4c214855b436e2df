/** The texts of social profiles. */

export const LINKEDIN = `
  $Firm {offers|provides} $allpractices {to|for} $people.
  At $firm, we help $people with $topics.
  We {offer|provide} $allpractices {to|for} $people, from our {base|home} in $place.
  Helping $people with $topics is {the work of|what we do at} $firm.
  $Firm is {here|a resource} for $people {with questions about|facing decisions about} $topics.`;

export const TWITTER = `
  $Practices for $served.
  {Help with|Guidance on} $topics for $people.
  $Adjective $practice for $people.
  Helping $people {make sense of|think through|with} $topic.`;

export const TWITTER_CLOSINGS = `
  Based in $place.
  {Find us|More} at $site.`;

export const FACEBOOK = `
  Welcome to $name, where we help $people with $topics.
  $Name {offers|provides} $practices for $people.
  {News and notes|Updates} from $name, {a firm|a practice} that helps $people with $topics.
  We help $people {think through|make sense of} $topics, from our {base|home} in $town.
  {Questions about|Thinking about} $topics? $Name {is here|would be glad} to help.`;
