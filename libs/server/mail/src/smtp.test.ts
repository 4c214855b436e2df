import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { afterAll, describe, expect, test } from '@jest/globals';
import { createTransport } from 'nodemailer';
import { SMTPServer } from 'smtp-server';
import { isFinalRefusal } from './refusals';
import { connectionOptions, describeFailure } from './smtp';

type Step = 'AUTH' | 'MAIL' | 'RCPT' | 'DATA';

let refusal: [Step, string] | undefined;
const passwords: string[] = [];

function answer(step: Step): Error | undefined {
  if (refusal?.[0] !== step) return undefined;
  return Object.assign(new Error(refusal[1].slice(4)), { responseCode: Number(refusal[1].slice(0, 3)) });
}

const server = new SMTPServer({
  disabledCommands: ['STARTTLS'],
  disableReverseLookup: true,
  onAuth({ password = '' }, _session, done) {
    passwords.push(password);
    done(answer('AUTH'), { user: 'mailer' });
  },
  onMailFrom: (_address, _session, done) => done(answer('MAIL')),
  onRcptTo: (_address, _session, done) => done(answer('RCPT')),
  onData: (stream, _session, done) => void stream.resume().on('end', () => done(answer('DATA'))),
});
const listener = server.listen(0, '127.0.0.1');
await once(listener, 'listening');
afterAll(() => new Promise<void>((resolve) => server.close(resolve)));

/** Sends to the server above as if it had this name, and gives the error. */
function sendAsIfTo(host: string, query = ''): Promise<unknown> {
  const url = `smtp://mailer:secret@127.0.0.1:${(listener.address() as AddressInfo).port}${query}`;
  return createTransport({ ...connectionOptions(`smtp://${host}`), url })
    .sendMail({ from: 'hello@provider.example', to: 'pat@firm.example', text: 'Hello' })
    .then(
      () => null,
      (error: unknown) => error,
    );
}

describe('a server without STARTTLS', () => {
  test.each(['mail.provider.example', '192.0.2.1', '127.0.0.1.provider.example', 'localhost.provider.example'])(
    'at %s never gets the password, and is tried again',
    async (host) => {
      passwords.length = 0;
      const error = await sendAsIfTo(host);
      expect([describeFailure(error), isFinalRefusal(error), passwords]).toEqual([
        expect.stringContaining('would not encrypt'),
        false,
        [],
      ]);
    },
  );

  test.each([['localhost'], ['127.0.0.1'], ['[::1]'], ['relay', '?requireTLS=false']])(
    'at %s is used',
    async (host, query = '') => expect(await sendAsIfTo(host, query)).toBeNull(),
  );
});

test.each<[Step, string, boolean]>([
  ['AUTH', '535 5.7.8 Username and Password not accepted', false],
  ['MAIL', '550 That will not do', false],
  ['RCPT', '553 5.7.1 <hello@provider.example>: Sender address rejected: not owned by user mailer', false],
  ['RCPT', '550 5.1.1 <hello@provider.example>: Sender address rejected: User unknown', false],
  ['RCPT', '554 5.7.1 <pat@firm.example>: Relay access denied', false],
  ['RCPT', '530 Sign in first', false],
  ['RCPT', '550 Failure sending mail. Try again later.', false],
  ['RCPT', '451 4.7.1 Greylisted', false],
  ['DATA', '550 5.4.5 Daily user sending quota exceeded.', false],
  ['DATA', '552 Message would take you over your relay quota of 500', false],
  ['DATA', '554 5.7.1 <DATA>: Data command rejected: only 10 messages per day', false],
  ['DATA', '554 5.2.252 SendAsDenied', false],
  ['DATA', '554 Message rejected: Email address is not verified.', false],
  ['RCPT', '550 5.1.1 <pat@firm.example>: Recipient address rejected: User unknown in relay recipient table', true],
  ['RCPT', '550 No such user <sender@unlimited.example>', true],
  ['DATA', '552 5.3.4 Message size exceeds fixed limit', true],
  ['DATA', '554 5.7.1 This looks like spam', true],
])('at %s, “%s” is final: %s', async (step, reply, isFinal) => {
  refusal = [step, reply];
  const error = await sendAsIfTo('localhost');
  refusal = undefined;
  expect([describeFailure(error), isFinalRefusal(error)]).toEqual([expect.stringContaining(reply), isFinal]);
});
