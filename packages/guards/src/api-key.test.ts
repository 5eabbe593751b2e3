import { expect, test, vi } from 'vitest';
import { apiKey, createApiKey } from './api-key.ts';
import { authed } from './index.ts';
import { contextOf } from './testing/harness.ts';

const { key, keyHash } = createApiKey('acme_');

test.each([
  [undefined, (value: string) => ({ authorization: `Bearer ${value}` })],
  ['X-Api-Key', (value: string) => ({ 'x-api-key': value })],
])(
  'with the header %s, a key passes by its hash, and a foreign one is not looked up',
  async (header, headersOf) => {
    const find = vi.fn((hash: string) => (hash === keyHash ? 'ada' : null));
    const guard = authed({ authenticators: [apiKey({ prefix: 'acme_', header, find })] });
    expect(await guard.check(contextOf(headersOf(key)))).toEqual({
      user: 'ada',
      credential: { kind: 'apiKey', keyHash },
    });
    for (const wrong of [`${key}0`, keyHash, '']) {
      await expect(guard.check(contextOf(headersOf(wrong)))).rejects.toMatchObject({ httpStatus: 401 });
    }
    expect(find).toHaveBeenCalledTimes(2);
  },
);
