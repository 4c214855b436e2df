import { LIMITS, PICKER_TYPES, type FileLink, type Upload } from '@brandwright/contracts';
import { Button, FileButton, formatBytes, Group, Progress } from '@brandwright/ui';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { exportCrop } from './crop';
import { CropModal } from './crop-modal';
import styles from './image-upload.module.css';
import { useFileDrop } from './use-file-drop';
import { useUpload } from './use-upload';

const NOUNS = { logo: 'Logo', avatar: 'Photo' } as const;
const FORMATS = { logo: 'an SVG, PDF, AI, PNG or JPG', avatar: 'a JPG, PNG or HEIC' };
/** Below this on its longer side, a picture is soft in print. */
const SHARP_PIXELS = { logo: 500, avatar: 250 };

interface ImageUploadProps {
  /** Null in the demo. */
  brandId: string | null;
  purpose: keyof typeof NOUNS;
  image: FileLink | null;
  /** Where the picture is visible, if that is known. */
  ground?: string;
  onChange: (image: Omit<Upload, 'id'> | null) => void;
  onBusyChange?: (isBusy: boolean) => void;
  /** Stands under the picture, except while another is on its way. */
  children?: ReactNode;
}

/** Uploads, shows, replaces and removes one picture. A refused file leaves the current one in place. */
export function ImageUpload({
  brandId,
  purpose,
  image,
  ground,
  onChange,
  onBusyChange,
  children,
}: ImageUploadProps): ReactElement {
  const noun = NOUNS[purpose];
  const clearPicker = useRef<() => void>(null);
  const { progress, error, setError, send } = useUpload(brandId, purpose);
  const [cropping, setCropping] = useState<{ photo: ImageBitmap; name: string } | null>(null);
  const [softUrl, setSoftUrl] = useState<string | null>(null);
  const isBusy = progress !== null;

  async function upload(file: File | Promise<File>): Promise<Upload | null> {
    setCropping(null);
    onBusyChange?.(true);
    const uploaded = await send(file);
    if (uploaded) onChange({ url: uploaded.url, file: uploaded.file, ground: uploaded.ground });
    onBusyChange?.(false);
    return uploaded;
  }

  /** A photo that the browser cannot open, such as HEIC, is read by the server first, or refused with the cause. */
  async function open(file: File): Promise<ImageBitmap | null> {
    const photo = await createImageBitmap(file).catch(() => null);
    const uploaded = photo ? null : await upload(file);
    if (!uploaded) return photo;
    const shown = Object.assign(new Image(), { src: uploaded.url });
    return shown.decode().then(
      () => createImageBitmap(shown),
      () => null,
    );
  }

  async function take([file, ...others]: File[]): Promise<void> {
    clearPicker.current?.();
    if (!file || !brandId || isBusy) return;
    if (others.length > 0) return setError(`Drop one ${noun.toLowerCase()} at a time.`);
    setError(null);
    if (purpose === 'logo') return void (await upload(file));
    const photo = await open(file);
    if (photo) setCropping({ photo, name: file.name });
  }

  const isOver = useFileDrop((files) => void take(files));
  const invitation = brandId
    ? `Or drop ${FORMATS[purpose]} here, up to ${formatBytes(LIMITS.imageBytes)}.`
    : 'The demo stores nothing, so it takes no files.';

  return (
    <div className={styles.upload} data-purpose={purpose} data-over={(isOver && brandId !== null) || undefined}>
      {image ? (
        <img
          className={styles.picture}
          data-ground={ground}
          src={image.url}
          alt={`Uploaded ${noun.toLowerCase()}`}
          onLoad={({ currentTarget: { naturalWidth, naturalHeight } }) =>
            setSoftUrl(Math.max(naturalWidth, naturalHeight) < SHARP_PIXELS[purpose] ? image.url : null)
          }
        />
      ) : (
        <svg className={styles.placeholder} viewBox="0 0 24 24" aria-hidden>
          <path d="M12 15V4M8 8l4-4 4 4M4 14v5h16v-5" />
        </svg>
      )}
      <div className={styles.controls}>
        <Group gap="xs">
          <FileButton
            accept={PICKER_TYPES[purpose === 'logo' ? 'logo' : 'picture']}
            resetRef={clearPicker}
            onChange={(file) => void take(file ? [file] : [])}
          >
            {(picker) => (
              <Button {...picker} variant="default" disabled={!brandId} aria-busy={isBusy}>
                {image ? 'Replace' : 'Upload'} {noun}
              </Button>
            )}
          </FileButton>
          {image && (
            <Button variant="subtle" disabled={isBusy} onClick={() => onChange(null)}>
              Remove {noun}
            </Button>
          )}
        </Group>
        {isBusy && <Progress value={progress * 100} size="sm" animated={progress === 1} aria-label="Upload progress" />}
        <p role="status">
          {isBusy ? (progress < 1 ? 'Uploading…' : 'Checking your file…') : (image?.file ?? invitation)}
        </p>
        {image && image.url === softUrl && <p data-tone="warning">This is small for print. A larger file is better.</p>}
        {error && <p role="alert">{error}</p>}
      </div>
      {!isBusy && children}
      {cropping && (
        <CropModal
          photo={cropping.photo}
          onCrop={(crop) => void upload(exportCrop(cropping.photo, crop, cropping.name))}
          onCancel={() => setCropping(null)}
        />
      )}
    </div>
  );
}
