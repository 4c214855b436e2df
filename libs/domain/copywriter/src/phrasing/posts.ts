/** The six launch posts. */

/** Names no part of the look, since the firm may have kept its logo, its colors or both. */
export const NEW_LOOK = {
  headline: `t:A {fresh|refreshed} look for $name
    t:A {fresh|refreshed} look
    m:$Name, refreshed
    m:Same firm, {fresh|refreshed} look
    p:{Notice anything|Spot something} {different|new}?
    p:We {freshened|spruced} things up`,
  caption: `t:We are {pleased|delighted|glad} to {introduce|share} a {refreshed|fresh} look for $name.
    t:You {may|might} {notice|see} that {materials|letters and pages} from $name {have|wear} a {refreshed|fresh} look.
    m:$Name has {refreshed|updated} {its materials|how it presents itself}.
    m:{A short|A quick} {update|announcement}: {the materials|the pages and posts} from $name have a {fresh|refreshed} look.
    p:We have been {tidying up|sprucing things up} at $name, and we hope you {like|enjoy} {the result|what you see}.
    p:{Yes|Don’t worry}, this is still $name, with a {fresh|refreshed} look.`,
};

/** A firm with no branding yet need not be a new firm. */
export const NEW_BRAND = {
  headline: `t:{Introducing|Presenting} $name
    m:{This is|Meet} $name
    p:{Hello|Greetings} from $name
    {Allow us|We would like} to introduce ourselves`,
  caption: `t:We are {pleased|delighted|glad} to {introduce|present} $name.
    t:{Allow us|We would like} to {introduce|tell you about} $name.
    m:{Here is|This is} a {short|quick|brief} introduction to $name.
    m:{New to|Just finding} $name? Here is the {short version|summary}.
    p:{Hello|Hi there}, and welcome to $name.
    p:It is {time|high time} we said hello from $name.`,
};

export const WHAT_WE_DO = `
  We {offer|provide} $practices for $people.
  We are here to help $people with $topics.
  Our work is helping $people {with|think through} $topics.
  {Look|Come} to us for {help with|guidance on} $topics.`;

export const STORY_HEADLINES = `
  How it {began|started}
  Where we {started|came from}
  The story behind $name`;

export const BELIEF_HEADLINES = `
  Why {this|the} work matters
  What we believe
  {A|One} thought about money
  Why we {do this|care}
  {Something|An idea} worth {saying|sharing}`;

export const QUESTION_HEADLINES = `
  {Sound|Does this sound} familiar?
  A question worth {asking|your time}
  A good question for $group
  {Ever|Have you ever} {wondered|asked this}?
  {Start|Begin} with a {good |}question`;

export const QUESTION_REPLIES = `
  If that {sounds familiar|is on your mind}, we would be {glad|happy} to talk it {over|through}.
  The answer depends on the {details|particulars}, and we would be {glad|happy} to {hear them|look at them with you}.
  It is {a good|a fair|an important} question, and {one worth asking|worth talking over} {early|before it is urgent}.
  No {single|one} answer {fits|suits} everyone, so it {helps|pays} to {talk it over|ask}.
  A question like that {deserves|calls for} {more than a rule of thumb|a proper conversation}.`;

export const WORK_HEADLINES = `
  {What|Here is what} we {do|offer}
  How we {can |}help
  {A look at|Inside} our work
  Working with $name
  The work, in {brief|short}`;

export const TEAM_HEADLINES = `
  Meet the {team|people}
  The people {behind|of} $name
  {Faces|Names} to know`;

export const TEAM_LINES = `
  The team at $name includes $team.
  {Meet|Say hello to} $team.
  At $name, the team includes $team.`;

export const PERSON_HEADLINES = `
  I:The person behind $name
  A name to know
  {A short|A personal} introduction`;

export const PERSON_LINES = `
  I:I am $team, of $name.
  I:My name is $team, and I run $name.
  we:{Meet|Say hello to} $team of $name.`;

export const GREETINGS = `
  We look forward to {meeting|getting to know} you.
  We would be {glad|happy|pleased} to hear from you.
  Questions and introductions are always welcome.`;

export const VALUE_HEADLINES = `
  What we {stand for|value|care about}
  The {values|principles} behind $name
  What {guides|matters to} us`;

export const VALUE_LINES = `
  The values that {guide|shape|steer} {our work|this firm} are $allvalues.
  We {hold to|care about|stand for} $allvalues.
  $Allvalues {guide|are at the heart of|underpin} {our work|what we do}.
  At $name, we {put great weight on|place a high value on} $allvalues.`;

export const INVITATION_HEADLINES = `
  t:An {invitation|open door}
  t:When the time is right
  m:{Take|Here is} the {next|first} step
  m:{Start|Begin} here
  p:Let’s get {started|acquainted}
  p:Ready when you are
  A {good|simple} place to {start|begin}`;
