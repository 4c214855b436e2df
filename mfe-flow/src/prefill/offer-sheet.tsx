import { uploadFile, useAction } from '@brandwright/api-client';
import { countOf, factStyles } from '@brandwright/firm-forms';
import {
  acceptOffers,
  nextNeeded,
  SLIDES,
  toOffers,
  workLeft,
  type Answers,
  type Offer,
} from '@brandwright/questionnaire';
import { Alert, Button, clsx, leave, Title, useUnsavedWork } from '@brandwright/ui';
import { useMemo, useState, type ReactElement } from 'react';
import { ActionBar } from '../slide/action-bar';
import layout from '../slide/flow.module.css';
import { FIRST_SLIDE } from '../slide/landmarks';
import type { AnswerProps } from '../slide/question-props';
import { SlideHeading } from '../slide/slide-heading';
import { OfferRow } from './offer-row';
import styles from './prefill.module.css';
import type { Findings } from './read-sources';
import { describeWork } from './short-way';

/** An offer stands under the first title that takes it. */
const GROUPS: [string, (offer: Offer) => boolean][] = [
  ['Your call', ({ question }) => question !== null],
  ['Your people', ({ field }) => field === 'people'],
  ['Your firm', ({ slide }) => ['about', 'socials', 'operating_model', 'disclosure'].includes(slide)],
  ['What you offer and value', ({ option }) => option !== undefined],
  ['In your own words', () => true],
];

const placeOf = (offer: Offer): number => SLIDES.findIndex(({ key }) => key === offer.slide);
const inSlideOrder = (first: Offer, second: Offer): number => placeOf(first) - placeOf(second);

/** The firm's word on one offer, and the answer that it was shown as replacing. */
type Decision = Pick<Offer, 'value' | 'replaces'> & { isUsed: boolean };

interface OfferSheetProps extends AnswerProps {
  brandId: string;
  findings: Findings;
  onBack: () => void;
  onClose: (slide: string) => void;
}

async function uploadLogo(brandId: string, dataUrl: string): Promise<object> {
  const bytes = Uint8Array.from(atob(dataUrl.slice(dataUrl.indexOf(',') + 1)), (byte) => byte.charCodeAt(0));
  const { url, file, ground } = await uploadFile({ brandId, purpose: 'logo', file: new File([bytes], 'logo') });
  return { url, file, ground };
}

/** What was found, to be corrected and taken. The answers change only at its one button. */
export function OfferSheet({ brandId, answers, update, findings, onBack, onClose }: OfferSheetProps): ReactElement {
  const offers = useMemo(() => toOffers(answers, findings.suggestions), [answers, findings]);
  const [decisions, setDecisions] = useState<Partial<Record<number, Decision>>>({});
  useUnsavedWork(Object.keys(decisions).length > 0, { discard: () => setDecisions({}) });

  const valueOf = (offer: Offer): Offer['value'] => decisions[offer.id]?.value ?? offer.value;
  function isUsed({ id, question, replaces }: Offer): boolean | undefined {
    const decision = decisions[id];
    // A yes does not reach to what a colleague has typed since.
    if (decision?.replaces === replaces || decision?.isUsed === false) return decision.isUsed;
    return question ? undefined : true;
  }
  const chosen = offers
    .map((offer) => ({ ...offer, value: valueOf(offer) }))
    .filter((offer) => isUsed(offer) && (typeof offer.value !== 'string' || offer.value.trim()));

  const accept = useAction(async () => {
    const picture = chosen.find(({ field }) => field === 'logo')?.value;
    const logo = typeof picture === 'string' ? await uploadLogo(brandId, picture) : undefined;
    const take = (current: Answers): Answers => ({ ...acceptOffers(current, chosen, logo), short_way: true });
    update(take);
    onClose(nextNeeded(take(answers), FIRST_SLIDE));
  });

  return (
    <>
      <div className={clsx(layout.column, layout.body)}>
        <SlideHeading
          title="Did we get this right?"
          help={
            offers.length > 0
              ? 'Change or leave out anything that is off or out of date. What you have already typed stays, unless you choose to replace it.'
              : 'Everything that we found is in your answers already.'
          }
        />
        {findings.notices.length > 0 && (
          <Alert color="orange" title="We could not read everything" className={styles.notices}>
            {findings.notices.join('\n')}
          </Alert>
        )}
        {GROUPS.map(([title], at) => {
          const own = offers.filter((offer) => GROUPS.findIndex(([, takes]) => takes(offer)) === at).sort(inSlideOrder);
          return (
            own.length > 0 && (
              <section key={title} className={factStyles.section}>
                <Title order={2}>{title}</Title>
                {at === 0 && <p className={factStyles.note}>Each of these stays out unless you choose it.</p>}
                {own.map((offer) => (
                  <OfferRow
                    key={offer.id}
                    offer={offer}
                    value={valueOf(offer)}
                    isUsed={isUsed(offer)}
                    onChange={(isUsed, value) =>
                      setDecisions({ ...decisions, [offer.id]: { isUsed, value, replaces: offer.replaces } })
                    }
                  />
                ))}
              </section>
            )
          );
        })}
      </div>
      <ActionBar key="offers" onBack={() => leave(onBack)}>
        <Button size="md" disabled={chosen.length === 0} loading={accept.isPending} onClick={() => accept.mutate()}>
          Use {countOf(chosen.length, 'Answer')}
        </Button>
        <span className={styles.left}>{describeWork(workLeft(acceptOffers(answers, chosen)))}</span>
      </ActionBar>
    </>
  );
}
