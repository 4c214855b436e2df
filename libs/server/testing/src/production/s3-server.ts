import { randomUUID } from 'node:crypto';
import { findFreePort } from '../ports';
import { spawnCommand, type Environment } from '../service-process';
import { findProgram, makeFolder, startServer, type Server } from './server';

const BUCKET = 'brandwright';

/** SeaweedFS with one empty bucket, and the settings that name it. */
export async function startS3(): Promise<Server & { settings: Environment }> {
  // Only now, since every test file loads this module and the SDK takes Jest a second.
  const { S3 } = await import('@aws-sdk/client-s3');
  const weed = findProgram('weed');
  const folder = await makeFolder('s3');
  const ports = new Map<string, number>();
  for (const part of ['master', 'volume', 'filer', 's3']) {
    ports.set(`${part}.port`, await findFreePort()).set(`${part}.port.grpc`, await findFreePort());
  }
  const words = [
    ...'server -dir=. -ip=127.0.0.1 -ip.bind=127.0.0.1 -s3 -s3.port.iceberg=0 -master.telemetry=false'.split(' '),
    ...['-master.volumeSizeLimitMB=256', '-volume.max=50', ...[...ports].map(([name, port]) => `-${name}=${port}`)],
  ];
  const endpoint = `http://127.0.0.1:${ports.get('s3.port')}`;
  const credentials = { accessKeyId: 'brandwright', secretAccessKey: randomUUID() };
  const client = new S3({ endpoint, credentials, region: 'us-east-1', forcePathStyle: true, maxAttempts: 1 });

  const server = await startServer({
    name: 'SeaweedFS',
    folder,
    quit: 'SIGKILL',
    launch: () =>
      spawnCommand(
        weed,
        words,
        { AWS_ACCESS_KEY_ID: credentials.accessKeyId, AWS_SECRET_ACCESS_KEY: credentials.secretAccessKey },
        { cwd: folder },
      ),
    // It answers before it can store, so only a stored file shows that it is ready.
    async isReady() {
      await client.headBucket({ Bucket: BUCKET }).catch(() => client.createBucket({ Bucket: BUCKET }));
      await client.putObject({ Bucket: BUCKET, Key: 'probe', Body: Buffer.alloc(4096) });
      return client.deleteObject({ Bucket: BUCKET, Key: 'probe' });
    },
  });
  const settings = {
    S3_BUCKET: BUCKET,
    S3_ENDPOINT: endpoint,
    S3_ACCESS_KEY_ID: credentials.accessKeyId,
    S3_SECRET_ACCESS_KEY: credentials.secretAccessKey,
  };
  return Object.assign(server, { settings });
}
