import type { Message } from './messages';

interface ReleaseFacts {
  /** The installation's public address. */
  site: string;
  remote: string;
  release: string;
  /** Whole sentences. */
  cause: string;
  /** The release that its users have now, if any. */
  replacement: string | null;
}

function aboutRelease(
  { site, remote, replacement }: ReleaseFacts,
  cause: string,
): Omit<Message, 'template' | 'subject'> {
  return {
    paragraphs: [
      cause,
      replacement
        ? `Those who had it now get the release ${replacement}.`
        : `Those who had it see nothing of ${remote} until another release is promoted.`,
    ],
    action: { label: 'Open the releases', url: `${site}/admin/releases?remote=${remote}` },
    footnote: 'Every superuser gets this message.',
  };
}

export function releaseSetAsideMessage(facts: ReleaseFacts): Message {
  const { remote, release, cause } = facts;
  return {
    template: 'release-set-aside',
    subject: `A release of ${remote} was set aside`,
    ...aboutRelease(facts, `The release ${release} of ${remote} no longer fits the server. ${cause}`),
  };
}

export function releaseRolledBackMessage(facts: ReleaseFacts): Message {
  const { remote, release, cause } = facts;
  return {
    template: 'release-rolled-back',
    subject: `A release of ${remote} was rolled back`,
    ...aboutRelease(facts, `The release ${release} of ${remote} was rolled back automatically. ${cause}`),
  };
}
