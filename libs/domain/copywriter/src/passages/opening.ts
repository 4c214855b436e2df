import type { Pen } from '../composing/pen';
import { isBrief } from '../composing/slots';
import { nicheCalled } from '../firm/niches';
import { CALLS, DEFAULT_CALL } from '../phrasing/calls';
import * as say from '../phrasing/headlines';
import { GENERAL_SERVICE } from '../phrasing/services/general';

/** Names whom the firm serves wherever that is known, and its town too where they are people at large. */
export function headline(pen: Pen): string | undefined {
  const { niche, services, one } = pen.material;
  const who = one('audience')?.value ?? '';
  // A niche's headline adds words of its own, which a long name for the clients already holds.
  const isNarrow = niche !== undefined && !niche.broad && (isBrief(who) || who in niche.called);
  const isAnyone = (niche ?? nicheCalled(who))?.broad && isBrief(who);
  const credited = (fact: string | undefined, phrasing: string | undefined): string | undefined => {
    const text = pen.line(phrasing);
    if (text) pen.credit(fact);
    return text;
  };
  return (
    pen.line(say.PEER_HEADLINES) ??
    (isNarrow ? credited(one('niche')?.id, niche.headlines) : undefined) ??
    (isAnyone ? pen.line(say.LOCAL_HEADLINES) : undefined) ??
    pen.line(isBrief(who) ? say.HEADLINES : say.PLAIN_HEADLINES, {}, 120) ??
    pen.line(say.TOWN_HEADLINES) ??
    credited('services', (services[0] ?? GENERAL_SERVICE).headlines + say.SERVICE_HEADLINES) ??
    pen.line(say.TAGLINES)
  );
}

export function writeOpening(pen: Pen): void {
  const { callToAction } = pen.material;
  pen.passage('headline', () => headline(pen), 'line');
  pen.passage('subheadline', () => pen.sentence(say.SUBJECT_SUBHEADLINES) ?? pen.sentence(say.SUBHEADLINES));
  pen.passage(
    'callToAction',
    () => {
      pen.credit('call_to_action');
      return pen.line(CALLS[callToAction?.key ?? '']?.button) ?? pen.line(DEFAULT_CALL);
    },
    'line',
  );
}
