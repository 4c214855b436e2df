import { uploadFile, useAction } from '@brandwright/api-client';
import { PICKER_TYPES, type Upload, type UploadPurpose } from '@brandwright/contracts';
import { Button, FileButton, Text } from '@brandwright/ui';
import { UploadSimpleIcon } from '@phosphor-icons/react/UploadSimple';
import { useRef, type ReactElement } from 'react';

interface UploadButtonProps {
  brandId: string;
  purpose: UploadPurpose;
  label: string;
  onUploaded: (upload: Upload) => unknown;
}

/** Uploads one picture, and says why when it is refused. */
export function UploadButton({ brandId, purpose, label, onUploaded }: UploadButtonProps): ReactElement {
  // Without a reset, choosing the same file again after a failure would do nothing.
  const reset = useRef<() => void>(null);
  const upload = useAction(
    async (file: File) => onUploaded(await uploadFile({ brandId, purpose, file }).finally(() => reset.current?.())),
    { inline: true },
  );
  return (
    <div>
      <FileButton
        accept={PICKER_TYPES[purpose === 'logo' ? 'logo' : 'picture']}
        resetRef={reset}
        inputProps={{ 'aria-label': label }}
        onChange={(file) => file && upload.mutate(file)}
      >
        {(props) => (
          <Button
            {...props}
            variant="default"
            loading={upload.isPending}
            leftSection={<UploadSimpleIcon aria-hidden />}
          >
            {label}
          </Button>
        )}
      </FileButton>
      {upload.error && (
        <Text role="alert" c="var(--bw-danger)" size="sm" mt="xs">
          {upload.error.message}
        </Text>
      )}
    </div>
  );
}
