import type { Authenticator, Identity } from './auth/authed.ts';
import { createToken, hashToken, readBearer } from './auth/tokens.ts';
import type { Awaitable, GuardContext } from './guard.ts';
import { headerValue } from './request.ts';

export interface ApiKeyCredential {
  kind: 'apiKey';
  keyHash: string;
}

export interface ApiKeyOptions<TContext, TUser> {
  /** What your keys start with. Anything else is left to other authenticators, with no look-up. */
  prefix?: string;
  /** A header that holds the bare key, such as `x-api-key`. By default the key is a bearer token. */
  header?: string;
  /** The user of the live key with this hash. Expiry and revocation are yours to rule out. */
  find: (keyHash: string, ctx: TContext) => Awaitable<TUser | null | undefined>;
}

/**
 * A new key. Show `key` once, and store only `keyHash`.
 * @example const { key, keyHash } = createApiKey('acme_')
 */
export function createApiKey(prefix: string = ''): { key: string; keyHash: string } {
  const key = `${prefix}${createToken()}`;
  return { key, keyHash: hashToken(key) };
}

/**
 * Authenticates by an API key, of which your store has only the hash.
 * @example apiKey({ prefix: 'acme_', find: (keyHash) => db.userOfKey(keyHash) })
 */
export function apiKey<TContext extends GuardContext, TUser>(
  options: ApiKeyOptions<TContext, TUser>,
): Authenticator<TContext, Identity<TUser, ApiKeyCredential>> {
  const { prefix = '', find } = options;
  const header = options.header?.toLowerCase();
  return {
    kind: 'apiKey',
    takesBearer: !header,
    async authenticate(ctx) {
      const key = header ? headerValue(ctx.request.headers, header) : readBearer(ctx.request.headers);
      if (!key?.startsWith(prefix)) return null;
      const keyHash = hashToken(key);
      const user = await find(keyHash, ctx);
      return user ? { user, credential: { kind: 'apiKey', keyHash } } : null;
    },
  };
}
