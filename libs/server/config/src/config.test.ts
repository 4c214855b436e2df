import { expect, test } from '@jest/globals';
import { Config } from './config';

test('by default both local names are allowed origins', () => {
  const config = new Config({});
  expect(config.publicUrl).toBe('http://127.0.0.1:4200');
  expect([...config.origins].sort()).toEqual(['http://127.0.0.1:4200', 'http://localhost:4200']);
});

test('PUBLIC_URL is then the only origin, without its trailing slash', () => {
  const config = new Config({ PUBLIC_URL: 'https://brands.example/', HOST: '0.0.0.0' });
  expect([...config.origins]).toEqual(['https://brands.example']);
});

test.each(['0.0.0.0', '0', '::', '::0'])('HOST=%s is no address for a link, so it needs PUBLIC_URL', (HOST) => {
  expect(() => new Config({ HOST })).toThrow('PUBLIC_URL is required');
});

test('an empty setting counts as unset', () => {
  expect(new Config({ DATABASE_URL: '', PORT: '' }).settings.PORT).toBe(4200);
});

test.each([
  ['PORT', 'eighty'],
  ['PUBLIC_URL', 'brands.example'],
  ['PUBLIC_URL', 'https://brands.example/app'],
  ['DATABASE_URL', 'mysql://db'],
  ['ADMIN_PASSWORD', 'short'],
  ['SUPPORT_URL', 'javascript:alert(1)'],
])('a wrong %s is named, and its value is not repeated', (name, value) => {
  expect(() => new Config({ [name]: value })).toThrow(`The setting ${name} is wrong`);
  expect(() => new Config({ [name]: value })).not.toThrow(value);
});

test('Canva on S3 needs a key that every process has', () => {
  const settings = { S3_BUCKET: 'brands', CANVA_CLIENT_ID: 'id', CANVA_CLIENT_SECRET: 'secret' };
  expect(() => new Config(settings)).toThrow('SECRETS_KEY');
  expect(new Config({ ...settings, SECRETS_KEY: 'k'.repeat(32) }).settings.S3_BUCKET).toBe('brands');
});
