/** Sentences that carry words of the firm’s own. */

export const OBSERVATIONS = `
  $Name {began|started} with {a simple|an|one} observation: $observation.
  We {started|began} {the firm|$name} {after seeing|because we saw} that $observation.`;

export const AIMS = `
  {From the start|From day one|All along}, the {idea|aim|plan} {was|has been} to $aim.
  We set out to $aim.`;

export const OFFERINGS = `
  {Our work|The work|What we do} {includes|covers} $things.
  !You {get|can expect|receive} $things.
  We {provide|offer} $things.`;

export const MORE_OFFERINGS = `
  We also {offer|provide} $things.
  {Beyond that|In addition|Alongside that}, we {offer|provide} $things.`;

export const QUESTIONS_WE_ANSWER = `
  We help you {work out|decide|figure out} $questions.
  Together we {work out|settle|figure out} $questions.`;
