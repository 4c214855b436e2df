import { useBrandPath, useUser } from '@brandwright/auth';
import type { BrandSummary, QueuedBrand } from '@brandwright/contracts';
import { BrandStatusBadge, formatDate, Link } from '@brandwright/ui';
import { ArrowRightIcon } from '@phosphor-icons/react/ArrowRight';
import { PencilSimpleLineIcon } from '@phosphor-icons/react/PencilSimpleLine';
import { SwatchesIcon } from '@phosphor-icons/react/Swatches';
import type { ReactElement } from 'react';
import { useBrandDestination } from '../brand/brand-access';
import classes from './brand-card.module.css';

function Preview({ brand: { preview, has_boards } }: { brand: BrandSummary }): ReactElement {
  if (!preview) {
    return (
      <div className={classes.sketch} aria-hidden>
        {has_boards ? <SwatchesIcon weight="thin" /> : <PencilSimpleLineIcon weight="thin" />}
      </div>
    );
  }
  return (
    <div className={classes.preview} style={{ background: preview.ground }}>
      <img src={preview.logo} alt="" loading="lazy" />
      <div className={classes.colors}>
        {preview.colors.map((color, index) => (
          <span key={index} style={{ background: color }} />
        ))}
      </div>
    </div>
  );
}

function progressOf({ acts, is_draft, has_boards }: BrandSummary): string | null {
  if (is_draft) return 'The draft kit can already be downloaded while our experts finalize this brand.';
  if (acts.includes('viewKit')) return null;
  return has_boards ? 'Three style boards are waiting for a decision.' : 'The questionnaire is not finished yet.';
}

function describeRound({ cycle }: QueuedBrand): string {
  return cycle === 1 ? 'Submitted for its first review.' : `Changes requested: round ${cycle}.`;
}

/** In the review queue, a card leads to the studio. */
export function BrandCard({ brand }: { brand: BrandSummary | QueuedBrand }): ReactElement {
  const user = useUser();
  const isQueued = 'waiting_since' in brand;
  const studio = { to: useBrandPath()(`/brands/${brand.id}/studio`), label: 'Open in the studio' };
  const usual = useBrandDestination(brand);
  const destination = isQueued ? studio : usual;
  const progress = isQueued ? describeRound(brand) : progressOf(brand);
  return (
    <li className={classes.card}>
      <Preview brand={brand} />
      <div className={classes.body}>
        <div className={classes.row}>
          <BrandStatusBadge status={brand.status} />
          <span className={classes.note}>
            {isQueued ? `Waiting since ${formatDate(brand.waiting_since)}` : `Updated ${formatDate(brand.updated_at)}`}
          </span>
        </div>
        <h2 className={classes.name}>{destination ? <Link to={destination.to}>{brand.name}</Link> : brand.name}</h2>
        {brand.org_id !== user.org_id && brand.org_name !== brand.name && (
          <p className={classes.note}>{brand.org_name}</p>
        )}
        {brand.preview && <p className={classes.tagline}>{brand.preview.tagline}</p>}
        {progress && <p className={classes.note}>{progress}</p>}
        {destination && (
          <p className={classes.next}>
            {destination.label} <ArrowRightIcon aria-hidden />
          </p>
        )}
      </div>
    </li>
  );
}
