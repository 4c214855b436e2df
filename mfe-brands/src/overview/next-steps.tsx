import { useBrandPath } from '@brandwright/auth';
import type { Brand } from '@brandwright/contracts';
import { openModal, type ModalName } from '@brandwright/remote-sdk';
import { Anchor, Button, Link } from '@brandwright/ui';
import { BrowserIcon } from '@phosphor-icons/react/Browser';
import { MegaphoneIcon } from '@phosphor-icons/react/Megaphone';
import { SealCheckIcon } from '@phosphor-icons/react/SealCheck';
import { ShareNetworkIcon } from '@phosphor-icons/react/ShareNetwork';
import type { ReactElement, ReactNode } from 'react';
import { useMayChangeBrands } from '../brand/brand-access';
import { describeStanding } from '../compliance/standing';
import { useApprovals } from '../compliance/use-approvals';
import classes from './next-steps.module.css';

interface StepProps {
  icon: ReactNode;
  title: string;
  text: string;
  tone?: string;
  children: ReactNode;
}

function Step({ icon, title, text, tone, children }: StepProps): ReactElement {
  return (
    <li className={classes.step} data-tone={tone}>
      <h2>
        <span aria-hidden>{icon}</span>
        {title}
      </h2>
      <p>{text}</p>
      <div>{children}</div>
    </li>
  );
}

/** The way from a finished kit to an open business. */
export function NextSteps({ brand }: { brand: Brand }): ReactElement {
  const brandId = brand.id;
  const brandPath = useBrandPath();
  const mayChange = useMayChangeBrands();
  const { data: approvals, error } = useApprovals(brandId);
  const unknown = error ? 'We could not check where this kit stands.' : 'Checking where this kit stands…';
  const opener = (name: Extract<ModalName, 'compliance' | 'website' | 'websiteShare' | 'launch'>, label: string) => (
    <Button variant="default" size="xs" onClick={() => openModal(name, { brandId })}>
      {label}
    </Button>
  );
  return (
    <ul className={classes.steps} aria-label="Next steps">
      <Step
        icon={<SealCheckIcon />}
        title="Compliance"
        tone={approvals?.standing}
        text={approvals ? describeStanding(approvals) : unknown}
      >
        {mayChange && opener('compliance', 'Send Compliance Email')}
        {approvals?.requests.length !== 0 && (
          <Anchor component={Link} to={brandPath(`/brands/${brandId}/compliance`)} size="xs">
            Records
          </Anchor>
        )}
      </Step>
      {mayChange && (
        <>
          <Step
            icon={<BrowserIcon />}
            title="Website"
            text={
              brand.provider ? `You chose ${brand.provider}.` : 'Have a partner, or your own designer, put it online.'
            }
          >
            {opener('website', 'Launch Your Website')}
          </Step>
          <Step icon={<ShareNetworkIcon />} title="Vendors" text="Give a printer a read-only link, or work in Canva.">
            {opener('websiteShare', 'Share Your Brand')}
            <Anchor component={Link} to={`/canva-auth?brand=${brandId}`} size="xs">
              Canva
            </Anchor>
          </Step>
        </>
      )}
      <Step icon={<MegaphoneIcon />} title="Announcement" text="Six social posts to introduce the new brand.">
        {opener('launch', 'Launch Your Brand')}
      </Step>
    </ul>
  );
}
