/** The texts of social profiles. */

export const LINKEDIN = `
  $Firm {offers|provides} $allpractices {to|for} $served.
  At $firm, we help $people {with|think through|make sense of} $topics.
  We {offer|provide} $allpractices {to|for} $served, from our base in $place.
  Helping $people with $topics is {the work of|what we do at} $firm.
  $Firm is {here|a resource} for $people {with questions|facing decisions} about $topics.
  $People {can turn|can come|are welcome to come} to $firm for $practices.
  $Firm {works with $people on|guides $people as they think through} $topics.
  For $people {thinking about|weighing|sorting through} $topics, $firm offers {guidance|advice|help}.
  {This is|Welcome to} $firm, where $people can {find|get} {guidance|advice} on $topics.
  At $firm, {our work includes|we offer} $practices for $served.
  $Firm {aims|is here} to help $people {make|think through} {choices|decisions} about $topics.`;

export const TWITTER = `
  $Practices for $served.
  {Help with|Guidance on} $topics for $served.
  $Adjective $practice for $served.
  Helping $people {make sense of|think through|with} $topic.
  {Advice|Guidance} on $topics for $people.
  {Help|Guidance} for $people with questions about $topics.
  We help $people {navigate|work through|understand} $topics.
  {Here|A resource} for $people with {questions|decisions to make} about $topic.
  $Name: $practices for $served.
  Helping $people {talk|think} through $topics.`;

export const TWITTER_CLOSINGS = `
  Based in $place.
  {Find us|More} at $site.`;

export const FACEBOOK = `
  Welcome to $name, where we help $people with $topics.
  $Name {offers|provides} $practices for $served.
  {News and notes|Updates} from $name, {a firm|a practice} that helps $people with $topics.
  We help $people {think through|make sense of} $topics, from our base in $town.
  {Questions about|Thinking about} $topics? $Name {is here|would be glad} to help.
  Welcome to {the page of |}$name. We {offer|provide} $practices {to|for} $served.
  {Thanks|Thank you} for {stopping by|visiting}. $Name helps $people {with|sort through} $topics.
  $People {with|who have} questions about $topics {are welcome|can start} {here|at $name}.
  {Looking for|Need} {help with|guidance on|advice on} $topics? {Meet|Get to know} $name.
  {Hello|Greetings} from $name, a {resource|source of advice} for $people {thinking about|weighing} $topics.
  we:We are $name, and we {advise|work with} $people on $topics.
  {Follow|Keep up with} $name here. We {offer|provide} $practices.`;
