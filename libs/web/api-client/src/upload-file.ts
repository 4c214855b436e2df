import type { Upload, UploadPurpose } from '@brandwright/contracts';
import { ApiError } from './call';
import { request } from './request';

export interface UploadOptions {
  brandId: string;
  purpose: UploadPurpose;
  file: File;
  /** Told the share that has been sent, from 0 to 1. */
  onProgress?: (share: number) => void;
}

// Unlike fetch, XMLHttpRequest reports the progress of an upload in every browser.
function put(url: string, contentType: string, { file, onProgress }: UploadOptions): Promise<void> {
  return new Promise((resolve, reject) => {
    const transfer = new XMLHttpRequest();
    transfer.open('PUT', url);
    transfer.setRequestHeader('Content-Type', contentType);
    transfer.upload.onprogress = ({ loaded, total }) => onProgress?.(loaded / total);
    transfer.onloadend = () => {
      if (transfer.status === 200) return resolve();
      const message = 'Something went wrong while uploading';
      reject(new ApiError({ code: 'upload_failed', message, httpStatus: transfer.status }));
    };
    transfer.send(file);
  });
}

/** Asks to upload, sends the bytes and has them checked. Throws an `ApiError` that names the cause of a refusal. */
export async function uploadFile(options: UploadOptions): Promise<Upload> {
  const { brandId, purpose, file } = options;
  const contentType = file.type || 'application/octet-stream';
  const { id, put_url } = await request('POST /v1/uploads', {
    body: { brand_id: brandId, purpose, filename: file.name, content_type: contentType, size: file.size },
    quiet: true,
  });
  await put(put_url, contentType, options);
  return request('POST /v1/uploads/:uploadId/complete', { params: { uploadId: id }, quiet: true });
}
