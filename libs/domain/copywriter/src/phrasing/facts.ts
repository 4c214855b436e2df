/** A sentence for each kind of fact, in several wordings, since the same fact serves in more than one place. */

export const FEES = `
  We charge $fees.
  Clients pay $fees.
  we:The firm charges $cost.
  I:My clients pay $fees.`;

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
  In the words of our founder, $teller:
  Our founder, $teller, tells it this way:`;

export const SOMEONE_SPEAKS = `
  In the words of $teller:
  $Teller tells it this way:`;

/** Where it is not clear which of several people is speaking. */
export const ONE_OF_US_SPEAKS = `
  One of us tells it this way:
  As one of us tells it:`;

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
  What they want is $wishes.`;

export const OFFERINGS = `
  Working with us includes $offerings.
  The service includes $offerings.
  !You can expect $offerings.
  As part of our service, we provide $offerings.`;

export const STEPS = `
  The steps are $steps.
  Our process has these steps: $steps.`;
