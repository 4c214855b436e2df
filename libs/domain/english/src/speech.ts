/** Sounds and phrases that only fill a pause. Each also marks where one thought may end and the next begin. */
const PAUSE = new RegExp(
  [
    String.raw`\b(?:u+m+|u+h+|erm|hmm+|lol|haha+|ha)\b`,
    String.raw`\b(?:I mean|I guess|to be honest|at the end of the day|if that makes sense|let’s see|let me think|what else|anyways?|so yeah|okay so|OK so|oh and|oh yeah|yeah)\b`,
    // "You know" has an object or a helper before it when it is meant.
    String.raw`(?<!\b(?:so|until|if|let|do|did|that|when|once|before|as|make sure|now|who|what|people) )\byou know\b(?! (?:what|where|when|how|who|why|which|exactly|your|you’re|that)\b)`,
  ].join('|'),
  'gi',
);

const HEDGES = [
  /,? ?\b(?:basically|literally|obviously|totally|super(?= \p{Ll})|kinda|sorta|pretty much)\b,?/giu,
  /(?<!\b(?:the|a|any|what|which|this|that|every|some|one|same|right|different|our|your|their|my)) (?:kind|sort) of\b/gi,
  /(?<!\b(?:answers?|speak|talk|it|them|you|people|clients))(?:^|,? )(?:honestly|frankly)\b,?/gi,
  // "Like" is filler before a number, and after a word that it cannot follow.
  /(?<=\b(?:for|about|in|after|and|but|so|because|with|to be|got|had|have|spent|at|maybe)) like(?= )/gi,
  /(?<=\b(?:is|are|was|were)) like(?= (?:\d|(?:two|three|four|five|six|seven|eight|nine|ten|\w+teen|\w+ty)\b))/gi,
  /, like,/gi,
  /,? (?:(?:and|or) (?:stuff|things|something) like that|and stuff|or whatever|or something|and so on|and all that(?: stuff)?|that kind of (?:thing|stuff)|etc\.?)(?=[.!?,]|$| and\b| so\b)/gi,
];

const OPENING =
  /^(?:[\s,]*(?:so(?! (?:many|much|often|far|that)\b)|well(?=,| (?:we|i|it|the|they|there|my|our|you|a|most\w*|for)\b)|okay|ok|oh|also|plus|and|right(?=,| so)|like(?=,| (?:we|i|they|if|when)\b)|actually)\b)+[\s,]*/i;

/** Whether a text has the marks of speech that was written down. */
export function soundsSpoken(text: string): boolean {
  return text.search(PAUSE) >= 0;
}

/** The stretches of a text between the speaker's pauses. */
export function splitAtPauses(text: string): string[] {
  return text
    .split(PAUSE)
    .map((part) => part.replace(/^[\s,]+|[\s,]+$/g, ''))
    .filter((part) => /[\p{L}\d]/u.test(part));
}

/** A text without pauses, hedges, stutters or a throat-clearing first word. */
export function withoutFiller(text: string): string {
  return [new RegExp(`,? ?(?:${PAUSE.source}),?`, 'gi'), ...HEDGES]
    .reduce((rest, filler) => rest.replace(filler, ' '), text)
    .replace(/ +/g, ' ')
    .replace(/(?<![\p{L}’-])(?!(?:that|had|very|no)\b)((?:\p{Ll}+|I)(?: \p{Ll}+)?)(?: \1(?![\p{L}’-])){1,3}/gu, '$1')
    .replace(/ ([,.;:!?])/g, '$1')
    .replace(OPENING, '')
    .replace(/^[\s,]+/, '')
    .trim();
}
