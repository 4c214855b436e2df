import type { BrandSummary } from '@brandwright/contracts';
import { Button, formatBytes, Loader, Progress } from '@brandwright/ui';
import { DownloadSimpleIcon } from '@phosphor-icons/react/DownloadSimple';
import { PackageIcon } from '@phosphor-icons/react/Package';
import { WarningIcon } from '@phosphor-icons/react/Warning';
import type { ReactElement, ReactNode } from 'react';
import { useMayChangeBrands } from '../brand/brand-access';
import { countFiles } from './count-files';
import { HeldFiles } from './held-files';
import classes from './kit-panel.module.css';
import type { Kit } from './use-kit';

interface Report {
  tone: 'busy' | 'ready' | 'trouble';
  title: string;
  detail: string;
  retry?: () => void;
}

const MOST_NAMED = 8;

const ICONS: Record<Report['tone'], ReactElement> = {
  busy: <Loader size="sm" />,
  ready: <PackageIcon />,
  trouble: <WarningIcon />,
};

function reportOn({ query, bundle, files, regeneration }: Kit, isDraft: boolean, mayRegenerate: boolean): Report {
  if (query.error) {
    const retry = (): void => void query.refetch();
    return { tone: 'trouble', title: 'We could not check on this kit', detail: query.error.message, retry };
  }
  if (!query.data) return { tone: 'busy', title: 'Checking on the kit…', detail: 'This takes a moment.' };

  const meanwhile = bundle ? ' You can still download the previous kit.' : '';
  if (query.data.state === 'generating') {
    const detail = `This brand's assets are still being generated! Please check again later.${meanwhile}`;
    return { tone: 'busy', title: 'Preparing the kit', detail };
  }
  const advice = mayRegenerate ? '' : ' Ask an editor or your firm’s owner to try again.';
  const retry = mayRegenerate ? () => regeneration.mutate() : undefined;
  if (query.data.state === 'failed' || !bundle) {
    return {
      tone: 'trouble',
      title: 'The kit could not be generated',
      detail: `The brand itself is safe.${advice}${meanwhile}`,
      retry,
    };
  }
  const contents = `${countFiles(files)} in one zip, ${formatBytes(bundle.size)}.`;
  const { missing } = query.data;
  if (missing.length > 0) {
    const [names, more] = [missing.slice(0, MOST_NAMED).map(({ label }) => label), missing.length - MOST_NAMED];
    return {
      tone: 'trouble',
      title: `The ${isDraft ? 'draft' : 'brand'} kit is not complete`,
      detail: `We could not make: ${names.join('; ')}${more > 0 ? `, and ${more} more that the read-me lists` : ''}. The rest is ready: ${contents}${advice}`,
      retry,
    };
  }
  return isDraft
    ? {
        tone: 'ready',
        title: 'The draft kit is ready',
        detail: `${contents} Our experts are finalizing the logo, visuals and messaging.`,
      }
    : { tone: 'ready', title: 'The brand kit is ready', detail: contents };
}

function KitProgressBar({ kit }: { kit: Kit }): ReactElement | null {
  if (kit.query.error || kit.query.data?.state !== 'generating') return null;
  const { percent, step } = kit.query.data.progress ?? { percent: 0, step: 'Waiting for its turn' };
  return (
    <div className={classes.progress}>
      <Progress value={percent} size="sm" aria-label="Progress of the kit" transitionDuration={800} />
      <p className={classes.detail}>{step}…</p>
    </div>
  );
}

interface KitPanelProps {
  brand?: Pick<BrandSummary, 'is_draft'>;
  kit: Kit;
  /** Further actions, shown once there are files. */
  children?: ReactNode;
}

/** The state of a brand's kit, with its download. */
export function KitPanel({ brand, kit, children }: KitPanelProps): ReactElement {
  const { tone, title, detail, retry } = reportOn(kit, brand?.is_draft ?? false, useMayChangeBrands());
  return (
    <>
      <section className={classes.panel} data-tone={tone} aria-label="Brand kit">
        <div className={classes.report}>
          <span className={classes.icon} aria-hidden>
            {ICONS[tone]}
          </span>
          <div role="status">
            <p className={classes.title}>{title}</p>
            <p className={classes.detail}>{detail}</p>
          </div>
        </div>
        <div className={classes.actions}>
          {retry && (
            <Button variant="default" size="md" loading={kit.regeneration.isPending} onClick={retry}>
              Try Again
            </Button>
          )}
          {kit.bundle && (
            <>
              {children}
              <Button
                component="a"
                href={kit.bundle.download}
                download
                size="md"
                leftSection={<DownloadSimpleIcon size={18} aria-hidden />}
              >
                Download Bundle
              </Button>
            </>
          )}
        </div>
        <KitProgressBar kit={kit} />
      </section>
      <HeldFiles kit={kit} />
    </>
  );
}
