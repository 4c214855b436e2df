import { LIMITS } from '@brandwright/contracts';
import { useFileDrop } from '@brandwright/firm-forms';
import { Button, CloseButton, FileButton, formatBytes } from '@brandwright/ui';
import { useRef, type ReactElement } from 'react';
import styles from './prefill.module.css';

interface FileListProps {
  files: File[];
  onChange: (files: File[]) => void;
}

/** The documents to read, picked or dropped. They stay on the device until the form is sent. */
export function FileList({ files, onChange }: FileListProps): ReactElement {
  const clearPicker = useRef<() => void>(null);
  function add(added: File[]): void {
    onChange([...files.filter(({ name }) => !added.some((file) => file.name === name)), ...added]);
    clearPicker.current?.();
  }
  const isOver = useFileDrop(add);

  return (
    <div className={styles.files} data-over={isOver || undefined}>
      <FileButton multiple accept=".pdf,.docx" resetRef={clearPicker} onChange={add}>
        {(picker) => (
          <Button {...picker} variant="default">
            Add a File
          </Button>
        )}
      </FileButton>
      <p>Or drop your Form ADV brochure or a bio here: PDF or Word, up to {formatBytes(LIMITS.imageBytes)}.</p>
      {files.map((file) => (
        <div key={file.name} className={styles.file}>
          <span>{file.name}</span>
          <CloseButton
            aria-label={`Remove ${file.name}`}
            onClick={() => onChange(files.filter((one) => one !== file))}
          />
        </div>
      ))}
    </div>
  );
}
