import { Config } from '@brandwright/config';
import { expect, test } from '@jest/globals';
import { createClient } from './s3-storage';

test('files go to AWS itself, whatever AWS_ENDPOINT_URL says', async () => {
  process.env.AWS_ENDPOINT_URL = 'http://127.0.0.1:9';
  const { settings } = new Config({ S3_BUCKET: 'brands', S3_ACCESS_KEY_ID: 'id', S3_SECRET_ACCESS_KEY: 'secret' });
  const client = createClient(settings);
  // In place of the network, so that nothing is sent.
  client.config.requestHandler = { handle: ({ hostname }) => Promise.reject(new Error(hostname)) };
  await expect(client.headBucket({ Bucket: 'brands' })).rejects.toThrow('brands.s3.us-east-1.amazonaws.com');
});
