import { request, useAction, useCall } from '@brandwright/api-client';
import { parseUploadUrl, WHOLE, type LogoState, type Region, type Upload } from '@brandwright/contracts';
import { Alert, Button, useDisclosure } from '@brandwright/ui';
import type { ReactElement } from 'react';
import styles from './logo-options.module.css';
import { MarkModal, MarkPreview } from './mark-modal';

/** A logo of more than this many times its height, or width, is hard to read in a square. */
const OBLONG = 1.4;

function useLogoState(url: string): { uploadId: string; logo: LogoState | undefined } {
  const uploadId = parseUploadUrl(url)?.uploadId ?? '';
  return { uploadId, logo: useCall('GET /v1/uploads/:uploadId/logo', uploadId ? { params: { uploadId } } : null).data };
}

/** Asks for another file where a stored one would be refused today. `remedy` says how to hand it in. */
export function LogoFault({ url, remedy }: { url: string; remedy: string }): ReactElement | null {
  const fault = useLogoState(url).logo?.fault;
  if (!fault) return null;
  return (
    <Alert color="yellow" title="Please replace your logo file">
      It {fault}, {remedy}.
    </Alert>
  );
}

/** Offers what can be done for an uploaded logo without redrawing it. Each choice gives a new upload. */
export function LogoOptions({
  url,
  onChange,
}: {
  url: string;
  onChange: (upload: Upload) => void;
}): ReactElement | null {
  const { uploadId, logo } = useLogoState(url);
  const [isCropping, cropping] = useDisclosure();
  const adjust = useAction(async (body: { lift_ground?: boolean; mark?: Region | null }) => {
    onChange(await request('POST /v1/uploads/:uploadId/logo', { params: { uploadId }, body }));
    cropping.close();
  });
  if (!logo) return null;

  const { width, height, mark, white_ground: whiteGround } = logo;
  const isLifted = whiteGround === 'lifted';
  const isOblong = Math.max(width / height, height / width) > OBLONG;
  return (
    <>
      {whiteGround && (
        <div className={styles.option}>
          <img className={styles.tinted} src={url} alt="" />
          <p>{isLifted ? 'The white background is removed.' : 'Its white background shows as a box on color.'}</p>
          <Button
            variant="default"
            loading={adjust.isPending && !isCropping}
            onClick={() => adjust.mutate({ lift_ground: !isLifted })}
          >
            {isLifted ? 'Put It Back' : 'Remove the White'}
          </Button>
        </div>
      )}
      {(mark ?? logo.suggested_mark ?? isOblong) && (
        <div className={styles.option}>
          <MarkPreview url={url} logo={logo} region={mark ?? WHOLE} side={56} />
          <p>
            {mark ? 'This part is your app icon and avatar.' : 'As an app icon or avatar, the whole logo is small.'}
          </p>
          <Button variant="default" disabled={adjust.isPending} onClick={cropping.open}>
            {mark ? 'Change the Mark' : 'Crop a Mark'}
          </Button>
        </div>
      )}
      {isCropping && (
        <MarkModal
          url={url}
          logo={logo}
          isSaving={adjust.isPending}
          onChoose={(region) => adjust.mutate({ mark: region })}
          onCancel={cropping.close}
        />
      )}
    </>
  );
}
