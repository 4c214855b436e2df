import type { Upload } from '@brandwright/contracts';
import { LogoOptions } from '@brandwright/firm-forms';
import { Text } from '@brandwright/ui';
import { useState, type ReactElement } from 'react';
import styles from './choices.module.css';
import { EditModal, type ToolProps } from './edit-modal';
import { UploadButton } from './upload-button';

/** Puts a designer's own drawing in the place of the board's logo. */
export function DesignerLogoModal({ board, ...modal }: ToolProps): ReactElement {
  const [upload, setUpload] = useState<Upload | null>(null);
  return (
    <EditModal
      {...modal}
      title="Upload a Logo"
      edit={upload && { kind: 'replace-logo', url: upload.url }}
      applyLabel="Use This Logo"
    >
      <Text c="dimmed">
        An SVG, PDF, AI, PNG or JPG. It leads the board and ships as supplied, never redrawn or recolored.
      </Text>
      {upload && <img className={styles.logo} src={upload.url} alt={upload.file} data-ground={upload.ground} />}
      {upload && <LogoOptions url={upload.url} onChange={setUpload} />}
      <UploadButton brandId={board.brandId} purpose="logo" label="Choose a File" onUploaded={setUpload} />
    </EditModal>
  );
}
