const MINOR = new Set(
  'a an and are at by for from i in is it me my of on our that the to us we with you your'.split(' '),
);
/** Words that turn a claim into another one. */
const DECISIVE = /\d|^(?:no|not|never|non|without|one|two|three|four|five|six|seven|eight|nine|ten)$/;

function wordsOf(title: string): string[] {
  const plain = title
    .toLowerCase()
    .replace(/n['’]t\b/g, ' not')
    .replace(/['’]/g, '');
  return [...new Set(plain.match(/[\p{L}\p{N}]+/gu))].filter((word) => !MINOR.has(word));
}

const stemOf = (word: string): string => word.replace(/(?<=.{3})(?:ing|ed|es|s|e)$/, '').replace(/(.)\1$/, '$1');

/** The same word in another form, or with one slip of the hand. */
function isSameWord(first: string, second: string): boolean {
  if (stemOf(first) === stemOf(second)) return true;
  if (Math.min(first.length, second.length) < 5) return false;
  let at = 0;
  while (first[at] === second[at]) at++;
  const [one, other] = [first.slice(at), second.slice(at)];
  const isSwap = one[0] === other[1] && one[1] === other[0] && one.slice(2) === other.slice(2);
  return isSwap || one.slice(1) === other.slice(1) || one.slice(1) === other || one === other.slice(1);
}

/** From 0 to 1, and 0 unless one title is a small rewording of the other. “For nurses” is none of “For teachers”. */
export function titleLikeness(first: string, second: string): number {
  const [one, other] = [wordsOf(first), wordsOf(second)];
  const decisive = (words: string[]): string =>
    words
      .filter((word) => DECISIVE.test(word))
      .sort()
      .join();
  if (one.length === 0 || decisive(one) !== decisive(other)) return first === second ? 1 : 0;
  const shared = one.filter((word) => other.some((candidate) => isSameWord(word, candidate))).length;
  const share = shared / Math.max(one.length, other.length);
  const onlyAddsWords = shared >= Math.min(one.length, other.length);
  return share >= (onlyAddsWords ? 0.6 : 0.75) ? share : 0;
}
