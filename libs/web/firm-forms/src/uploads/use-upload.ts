import { ApiError, uploadFile } from '@brandwright/api-client';
import type { Upload, UploadPurpose } from '@brandwright/contracts';
import { toast } from '@brandwright/toast';
import { useEffect, useRef, useState } from 'react';

const FAILURE = 'Something went wrong while uploading';

export interface Uploader {
  /** The share that has been sent, or null when nothing is under way. */
  progress: number | null;
  error: string | null;
  setError: (message: string | null) => void;
  send: (file: File | Promise<File>) => Promise<Upload | null>;
}

/** A refusal names its cause, as “file: is empty” or “size: …”. Anything else has no cause worth telling. */
function explain(error: unknown): string {
  const isRefusal = error instanceof ApiError && [400, 413, 429, 503].includes(error.httpStatus);
  if (!isRefusal || error.code === 'upload_failed') return FAILURE;
  return error.message.replace(/^size: .*empty$/, 'file: is empty').replace(/^(file|size): (.*?)\.?$/, 'That file $2.');
}

export function useUpload(brandId: string | null, purpose: UploadPurpose): Uploader {
  const [progress, setProgress] = useState<number | null>(null);
  const [error, setError] = useState<string | null>(null);
  const isShown = useRef(false);
  useEffect(() => {
    isShown.current = true;
    return () => void (isShown.current = false);
  }, []);

  async function send(file: File | Promise<File>): Promise<Upload | null> {
    if (!brandId) return null;
    setProgress(0);
    try {
      return await uploadFile({ brandId, purpose, file: await file, onProgress: setProgress });
    } catch (failure) {
      // The user may have moved on to another slide by now.
      if (isShown.current) setError(explain(failure));
      else toast.error(explain(failure), { noRemove: true });
      return null;
    } finally {
      setProgress(null);
    }
  }

  return { progress, error, setError, send };
}
