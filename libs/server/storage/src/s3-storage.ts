import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { paginateListObjectsV2, S3, type S3ServiceException } from '@aws-sdk/client-s3';
import { StartupError, type Settings } from '@brandwright/config';
import { isMissingFile, Storage } from './storage';

/** The SDK tries bytes again after a failure, but never a stream. So only a file above this size is streamed. */
const LARGEST_HELD = 64 * 1024 * 1024;
/** How often in a row a download is taken up again without gaining a byte. */
const RESUMPTIONS = 3;

export function createClient(settings: Settings): S3 {
  const { S3_ENDPOINT: endpoint, S3_ACCESS_KEY_ID: accessKeyId, S3_SECRET_ACCESS_KEY: secretAccessKey } = settings;
  return new S3({
    region: settings.S3_REGION,
    ...(endpoint && { endpoint, forcePathStyle: true }),
    // Or an AWS_ENDPOINT_URL that was set for another program would receive the firms' files.
    ignoreConfiguredEndpointUrls: true,
    ...(accessKeyId && secretAccessKey && { credentials: { accessKeyId, secretAccessKey } }),
    // Several S3 services refuse the checksums that the SDK would otherwise add.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    // A download holds its socket until the browser has all of it.
    requestHandler: {
      connectionTimeout: 10_000,
      socketTimeout: 60_000,
      httpAgent: { maxSockets: 1000 },
      httpsAgent: { maxSockets: 1000 },
    },
  });
}

/** Files in a bucket of any S3 service. Browsers never talk to it, so it needs no CORS rule and no public access. */
export class S3Storage extends Storage {
  private constructor(
    private readonly client: S3,
    private readonly bucket: string,
  ) {
    super(`the bucket ${bucket}`);
  }

  static async connect(bucket: string, settings: Settings): Promise<S3Storage> {
    const client = createClient(settings);
    await client.headBucket({ Bucket: bucket }).catch((error: S3ServiceException) => {
      const status = error.$metadata?.httpStatusCode;
      const cause = status ? `HTTP ${status}` : error.message || error.name;
      throw new StartupError(
        `Cannot use the bucket that S3_BUCKET names (${cause}). Check it and the other S3 settings.`,
      );
    });
    return new S3Storage(client, bucket);
  }

  async write(key: string, bytes: Uint8Array): Promise<void> {
    await this.client.putObject({ Bucket: this.bucket, Key: key, Body: bytes });
  }

  async writeFile(key: string, path: string): Promise<void> {
    const { size } = await stat(path);
    if (size <= LARGEST_HELD) return this.write(key, await readFile(path));
    const body = createReadStream(path);
    await this.client
      .putObject({ Bucket: this.bucket, Key: key, Body: body, ContentLength: size })
      .finally(() => body.destroy());
  }

  has(key: string): Promise<boolean> {
    return this.client.headObject({ Bucket: this.bucket, Key: key }).then(
      () => true,
      (error: unknown) => (isMissingFile(error) ? false : Promise.reject(error)),
    );
  }

  async read(key: string): Promise<Buffer> {
    return buffer(await this.open(key));
  }

  /** A connection that breaks, as it does when the reader pauses for a minute, is taken up at the byte that it reached. */
  async open(key: string): Promise<Readable> {
    const { client } = this;
    const file = { Bucket: this.bucket, Key: key };
    const { Body, ETag, ContentLength } = await client.getObject(file);
    let body = Body as Readable;

    async function* chunks(): AsyncIterable<Buffer> {
      let [offset, failures] = [0, 0];
      while (true) {
        try {
          for await (const chunk of body as AsyncIterable<Buffer>) {
            [offset, failures] = [offset + chunk.length, 0];
            yield chunk;
          }
          return;
        } catch (error) {
          if (offset === ContentLength) return;
          if (stream.destroyed || ++failures > RESUMPTIONS) throw error;
          const rest = await client.getObject({ ...file, Range: `bytes=${offset}-`, IfMatch: ETag });
          body = rest.Body as Readable;
          // A service that ignores the range starts over, which would spoil the file.
          if (!rest.ContentRange?.startsWith(`bytes ${offset}-`)) throw error;
        }
      }
    }
    const stream = Readable.from(chunks(), { objectMode: false });
    return stream.once('close', () => body.destroy());
  }

  async remove(key: string): Promise<void> {
    await this.client.deleteObject({ Bucket: this.bucket, Key: key });
  }

  /** A bucket keeps nothing of a request that was cut off. */
  removePartial(): Promise<void> {
    return Promise.resolve();
  }

  async *list(): AsyncIterable<string> {
    for await (const page of paginateListObjectsV2({ client: this.client }, { Bucket: this.bucket })) {
      yield* (page.Contents ?? []).flatMap(({ Key }) => (Key && !Key.endsWith('/') ? Key : []));
    }
  }
}
