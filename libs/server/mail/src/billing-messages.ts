import { PLANS, type Tier } from '@brandwright/contracts';
import type { Message } from './messages';

interface About {
  firm: string;
  /** The installation's public address. */
  site: string;
}

const toStaff = (site: string): Pick<Message, 'action' | 'footnote'> => ({
  action: { label: 'Open the requests', url: `${site}/admin/requests` },
  footnote: 'Every superuser gets this message.',
});

const toOwners = ({ firm, site }: About): Pick<Message, 'action' | 'footnote'> => ({
  action: { label: 'See your plan', url: `${site}/settings/billing` },
  footnote: `You get this message as an owner of ${firm}.`,
});

export function upgradeRequestMessage({ firm, site, requester }: About & { requester: string }): Message {
  return {
    template: 'upgrade-request',
    subject: `${firm} asks to upgrade`,
    paragraphs: [`${requester} would like to move ${firm} to the Professional plan, and expects to hear from you.`],
    ...toStaff(site),
  };
}

export function consultationRequestMessage(facts: About & { requester: string; hours: number; note: string }): Message {
  const hours = facts.hours === 1 ? 'an hour' : `${facts.hours} hours`;
  return {
    template: 'consultation-request',
    subject: `${facts.firm} asks for a consultation`,
    paragraphs: [`${facts.requester} would like ${hours} of strategy consultation.`, facts.note].filter(Boolean),
    ...toStaff(facts.site),
  };
}

export function requestDeclinedMessage(facts: About & { provider: string; kind: 'upgrade' | 'consultation' }): Message {
  return {
    template: 'request-declined',
    subject: `The ${facts.kind} request of ${facts.firm} was declined`,
    paragraphs: [
      `${facts.provider} has declined this request.`,
      facts.kind === 'upgrade'
        ? 'Your plan stays as it is, and you can ask again.'
        : 'Its hours are back on your plan, and you can ask again.',
    ],
    ...toOwners(facts),
    footnote: `This message goes to the owners of ${facts.firm}, and to whoever asked.`,
  };
}

export function planChangedMessage(facts: About & { tier: Tier }): Message {
  const { name, maxTeamMembers, websiteCopyPages, consultationHours } = PLANS[facts.tier];
  const isUpgrade = facts.tier === 'professional';
  return {
    template: isUpgrade ? 'upgrade' : 'downgrade',
    subject: `${facts.firm} is now on the ${name} plan`,
    paragraphs: [
      isUpgrade
        ? `The plan includes up to ${maxTeamMembers} team members, ${websiteCopyPages} pages of website copy and ${consultationHours} hours of strategy consultation.`
        : `Everyone on your team keeps their account, and all of your files can still be downloaded. The plan has ${maxTeamMembers} seats, so a new invite needs one of those to be free.`,
    ],
    ...toOwners(facts),
  };
}

export function paymentFailedMessage(facts: About): Message {
  return {
    template: 'payment-failed',
    subject: `A payment for ${facts.firm} did not go through`,
    paragraphs: ['Your plan continues while the payment is tried again. To keep it, please check the card on file.'],
    ...toOwners(facts),
  };
}
