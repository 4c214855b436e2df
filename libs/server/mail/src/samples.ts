import {
  consultationRequestMessage,
  paymentFailedMessage,
  planChangedMessage,
  requestDeclinedMessage,
  upgradeRequestMessage,
} from './billing-messages';
import { SAMPLE_BRAND_MESSAGES } from './brand-messages';
import { kitTroubleMessage } from './kit-messages';
import { inviteMessage, resetMessage, type Message } from './messages';
import { releaseRolledBackMessage, releaseSetAsideMessage } from './release-messages';

/** One of each message, about a fictional firm, for the preview page. */
export function sampleMessages(provider: string, site: string): Message[] {
  const name = 'Olive Marsh';
  const facts = { name, provider, site, firm: 'Harbor & Pine', requester: `${name} <olive@harborandpine.example>` };
  const release = { site, remote: 'mfe-reports', release: '5d1c0e7a9b3f2c48', replacement: '90ab37e1c4d85f26' };
  return [
    inviteMessage({ ...facts, url: `${site}/register/sample`, days: 14 }),
    resetMessage({ ...facts, url: `${site}/reset/sample`, minutes: 60 }),
    ...SAMPLE_BRAND_MESSAGES,
    kitTroubleMessage({ ...facts, url: `${site}/platform/brands`, kitId: 'sample', missing: [`Bio sheet: ${name}`] }),
    upgradeRequestMessage(facts),
    planChangedMessage({ ...facts, tier: 'professional' }),
    planChangedMessage({ ...facts, tier: 'essential' }),
    paymentFailedMessage(facts),
    consultationRequestMessage({ ...facts, hours: 2, note: 'We would like to plan how to announce the new name.' }),
    requestDeclinedMessage({ ...facts, kind: 'consultation' }),
    releaseSetAsideMessage({ ...release, cause: 'Its address /reports/* clashes with /reports of mfe-admin.' }),
    releaseRolledBackMessage({ ...release, cause: 'It failed for 3 people in 2 places within 15 minutes.' }),
  ];
}
