import { expect, it } from 'vitest';
import { readSettings } from './settings.ts';

it('needs no setting, and takes an empty one as unset', () => {
  expect(readSettings({ PORT: '', DATABASE_URL: '' })).toMatchObject({ HOST: '127.0.0.1', PORT: 3000 });
});

it.each([
  ['PORT', { PORT: '70000' }],
  ['HOST', { HOST: 'http://secret' }],
  ['PUBLIC_URL', { PUBLIC_URL: 'secret.example.com' }],
  ['PUBLIC_URL', { PUBLIC_URL: 'https://example.com/secret' }],
  ['DATABASE_URL', { DATABASE_URL: 'mysql://app:secret@db/postern' }],
  ['RATE_LIMIT_STORE', { RATE_LIMIT_STORE: 'postgres' }],
  ['REDIS_URL', { REDIS_URL: 'secret:6379' }],
  ['TRUSTED_PROXIES', { TRUSTED_PROXIES: '10.0.0.0/8, everybody' }],
  ['ADMIN_PASSWORD', { ADMIN_EMAIL: 'a@example.com' }],
  ['ADMIN_PASSWORD', { ADMIN_EMAIL: 'a@example.com', ADMIN_PASSWORD: 'secret' }],
  ['FIREBASE_AUTH_EMULATOR_HOST', { FIREBASE_AUTH_EMULATOR_HOST: '127.0.0.1:9099' }],
])('names %s in %j, and quotes no secret', (name, env) => {
  expect(() => readSettings(env)).toThrow(`${name}:`);
  expect(() => readSettings(env)).not.toThrow('secret');
});
