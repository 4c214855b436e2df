import { text } from 'node:stream/consumers';
import { findFreePort } from '@brandwright/testing';
import { SMTPServer } from 'smtp-server';

export interface Smtp {
  url: string;
  /** Who has been sent mail. */
  recipients: string[];
  halt(): Promise<void>;
  resume(): Promise<void>;
}

export async function startSmtp(): Promise<Smtp> {
  const port = await findFreePort();
  const recipients: string[] = [];
  let server: SMTPServer;
  const resume = (): Promise<void> =>
    new Promise((resolve) => {
      server = new SMTPServer({
        disabledCommands: ['AUTH', 'STARTTLS'],
        closeTimeout: 100,
        onData(message, { envelope }, done) {
          text(message).then(() => {
            recipients.push(...envelope.rcptTo.map(({ address }) => address));
            done();
          }, done);
        },
      });
      // A killed worker resets its connection.
      server.on('error', () => undefined).listen(port, '127.0.0.1', resolve);
    });
  await resume();
  return {
    url: `smtp://127.0.0.1:${port}`,
    recipients,
    resume,
    halt: () => new Promise((resolve) => server.close(resolve)),
  };
}
