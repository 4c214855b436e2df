/** A sentence for each kind of fact, in several wordings, since the same fact serves in more than one place. */

export const FEES = `
  We charge $fees.
  For our work, we charge $fees.
  Clients pay $fees.
  The firm charges $fees.`;

export const LANGUAGES = `
  We can work with you in $languages.
  Conversations can be in $languages.
  Help is available in $languages.`;

export const BACKGROUNDS = `
  I:Before I started $name, I was $background.
  I:I was $background before I {started|opened} this firm.
  I:I came to this work after being $background.
  we:Before starting $name, our founder was $background.
  we:Our founder was $background before {starting|opening} the firm.`;

export const FOUNDINGS = `
  $Name was founded in $founded.
  The firm {opened|began} in $founded.`;

export const FOUNDER_SPEAKS = `
  In a founder’s own words:
  Here is the story, in a founder’s own words:`;

export const STORY_ENDINGS = `
  That is where $name began.
  $Name grew out of that.`;

export const QUESTIONS = `
  {Ask|Talk to} us about $questions.
  We welcome questions about $questions.
  We are {glad|happy} to talk {about|through} $questions.
  Come to us with questions about $questions.
  {Subjects|Topics} we can {discuss|help with} include $questions.
  We can help with questions about $questions.
  Conversations {here|with us} can cover $questions.`;

export const WISHES = `
  They want $wishes.
  Many of them want $wishes.`;

export const OFFERINGS = `
  Our work {for you |}includes $offerings.
  Working with us includes $offerings.
  We provide $offerings.
  What we offer includes $offerings.`;

/** Under a heading of the firm's own, of which it says nothing more. */
export const IDEA_BEHIND = `
  That is the idea behind our work with $group.
  That idea is part of what $name stands for.
  We want that to be true of our work on $topics.`;

export const STEPS = `
  The steps are $steps.
  Our process has these steps: $steps.`;
