import { expect, test } from '@jest/globals';
import { Ledger, type Entry } from './ledger';
import { mailboxOf } from './mailbox';

/** A kit's name is its content's letter and a number. Times are ticks. */
function entry(kitId: string, decision: string, sent: number, decided: number, lifted?: number) {
  return {
    request: { kitId, versionId: kitId[0], createdAt: new Date(sent) },
    outcome: { decision: decision.replace('self-', ''), createdAt: new Date(decided) },
    lift: lifted ? { createdAt: new Date(lifted) } : undefined,
    isSelfApproved: decision === 'self-approved',
  } as Entry;
}

test.each<[string, Entry[], Record<string, string>]>([
  ['a return follows its content', [entry('a1', 'returned', 1, 2)], { a2: 'returned', b1: 'unsent' }],
  [
    'an officer’s approval of an earlier kit outlasts a return',
    [entry('a1', 'approved', 1, 2), entry('a2', 'returned', 3, 4)],
    { a1: 'approved', a2: 'returned' },
  ],
  ['a self-approval does not', [entry('a1', 'self-approved', 1, 2), entry('a2', 'returned', 3, 4)], { a1: 'returned' }],
  [
    'nor does a copy that was approved while the officer was reading',
    [entry('a1', 'returned', 1, 4), entry('a2', 'approved', 2, 3)],
    { a2: 'returned' },
  ],
  ['a lift revives no approval', [entry('a1', 'approved', 1, 2), entry('a1', 'returned', 3, 4, 5)], { a1: 'unsent' }],
  [
    'an approval over a return’s head never counts',
    [entry('a1', 'returned', 1, 2, 5), entry('b1', 'approved', 3, 4)],
    { b1: 'unsent' },
  ],
  [
    'the approval that lifts a return counts',
    [entry('a1', 'returned', 1, 2, 4), entry('a1', 'approved', 3, 4)],
    { a1: 'approved' },
  ],
  [
    'an officer’s approval outranks a later self-approval',
    [entry('a1', 'approved', 1, 2), entry('a1', 'self-approved', 3, 4)],
    { a1: 'approved' },
  ],
])('%s', (_name, entries, expected) => {
  const ledger = new Ledger(entries.toReversed(), (first, second) => first === second);
  const standings = Object.keys(expected).map((id) => [id, ledger.standingOf({ id, versionId: id.charAt(0) })]);
  expect(Object.fromEntries(standings)).toEqual(expected);
});

test('spellings of one mailbox are one, and dots count outside Gmail', () => {
  expect(mailboxOf(' Pat.Quinn+cco@GoogleMail.com')).toBe(mailboxOf('patquinn@gmail.com'));
  expect(mailboxOf('pat.quinn+cco@firm.example')).toBe('pat.quinn@firm.example');
});
