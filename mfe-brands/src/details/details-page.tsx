import { useCall } from '@brandwright/api-client';
import { useBrandPath } from '@brandwright/auth';
import { AnswerSuggestions, FirmFields, LinkFields, SocialFields } from '@brandwright/firm-forms';
import { asString, readEntries } from '@brandwright/questionnaire';
import {
  Button,
  Group,
  Navigate,
  PageHeader,
  QueryState,
  Text,
  Textarea,
  useDisclosure,
  useUnsavedWork,
} from '@brandwright/ui';
import type { ReactElement } from 'react';
import { BackLink } from '../brand/back-link';
import { SubmittedBrand, type BrandProps } from '../brand/submitted-brand';
import { Panel, Words } from '../components/panel';
import classes from './details.module.css';
import { FactsPanel } from './facts-panel';
import { OffersPanel } from './offers-panel';
import { PeoplePanel } from './people-panel';
import { ReviewModal } from './review-modal';
import { useDetailsDraft, type SavedDetails } from './use-details-draft';

function DetailsForm({
  brand,
  saved,
  reload,
}: BrandProps & { saved: SavedDetails; reload: () => unknown }): ReactElement {
  const { answers, update, change, hasChanges, discard } = useDetailsDraft(saved);
  const [isReviewing, review] = useDisclosure();
  useUnsavedWork(hasChanges, { discard });
  const props = { brandId: brand.id, answers, update };
  const disclosure = asString(answers.disclosure);
  const writeDisclosure = (text: string): void => update((current) => ({ ...current, disclosure: text }));

  return (
    <>
      <OffersPanel {...props} offers={saved.offers} />
      <Panel title="Firm">
        <FirmFields {...props} />
      </Panel>
      <PeoplePanel {...props} members={brand.team} />
      <Panel title="Profiles and links">
        <SocialFields
          owner="firm"
          printedOnly
          socials={readEntries(answers.socials)}
          onChange={(socials) => update((current) => ({ ...current, socials }))}
        />
        <LinkFields {...props} />
      </Panel>
      <Panel title="Disclosure">
        <div>
          <Textarea
            aria-label="Disclosure"
            value={disclosure}
            onChange={(event) => writeDisclosure(event.currentTarget.value)}
          />
          <AnswerSuggestions answers={answers} text={disclosure} onChange={writeDisclosure} />
        </div>
        {saved.required_disclosure && (
          <Text size="sm" c="dimmed">
            Your home office adds:
          </Text>
        )}
        <Words>{saved.required_disclosure}</Words>
      </Panel>
      <FactsPanel {...props} change={change} />
      <Group className={classes.bar} justify="space-between" wrap="nowrap">
        <Text size="sm" c="dimmed" role="status">
          {hasChanges ? 'Not saved yet' : 'No changes'}
        </Text>
        <Button disabled={!hasChanges} onClick={review.open}>
          Review Changes
        </Button>
      </Group>
      {isReviewing && (
        <ReviewModal
          brandId={brand.id}
          change={{ ...change, base_version: saved.version }}
          onSaved={discard}
          onStale={reload}
          onClose={review.close}
        />
      )}
    </>
  );
}

function Details({ brand }: BrandProps): ReactElement {
  const brandPath = useBrandPath();
  const mayChange = brand.acts.includes('changeDetails');
  const details = useCall('GET /v1/brands/:brandId/details', mayChange ? { params: { brandId: brand.id } } : null);
  if (!mayChange) return <Navigate to={brandPath(`/brands/${brand.id}`)} replace />;
  return (
    <>
      <PageHeader
        title="Firm Details"
        eyebrow={<BackLink to={`/brands/${brand.id}`} label={brand.name} />}
        description="Change what your brand says about you. You get a new kit with the same look, and see what will change first."
      />
      <QueryState query={details} loadingLabel="Loading your details…" errorTitle="We could not load your details">
        {(saved) => <DetailsForm brand={brand} saved={saved} reload={details.refetch} />}
      </QueryState>
    </>
  );
}

export function DetailsPage(): ReactElement {
  return <SubmittedBrand view={Details} width="narrow" />;
}
