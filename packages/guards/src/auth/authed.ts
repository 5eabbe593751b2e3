import { GuardError } from '../errors.ts';
import { type Awaitable, defineGuard, type Guard, type GuardContext } from '../guard.ts';

export interface Identity<TUser = unknown, TCredential = { kind: string }> {
  user: TUser;
  /** How the user proved who they are. */
  credential: TCredential;
}

export interface Authenticator<TContext, TIdentity extends Identity = Identity> {
  kind: string;
  /** Null if the request has no valid credential of this kind. Throws if that cannot be told. */
  authenticate: (ctx: TContext) => Awaitable<TIdentity | null>;
}

type IdentityOf<TList extends readonly Authenticator<never>[]> = NonNullable<
  Awaited<ReturnType<TList[number]['authenticate']>>
>;

/**
 * Refuses with 401 unless an authenticator knows the caller, and adds `ctx.user` and `ctx.credential`.
 * The first that does wins.
 * @example t.procedure.use(authed({ authenticators: [sessionCookie({ name: 'sid', find: findUser })] }))
 */
export function authed<
  TContext extends GuardContext,
  TList extends readonly Authenticator<never>[],
>(options: {
  authenticators: TList & readonly Authenticator<TContext>[];
}): Guard<TContext, Identity<IdentityOf<TList>['user'], IdentityOf<TList>['credential']>> {
  const authenticators: readonly Authenticator<TContext>[] = options.authenticators;
  if (authenticators.length === 0) throw new TypeError('authed needs at least one authenticator.');

  return defineGuard({ kind: 'authed', credentials: authenticators.map(({ kind }) => kind) }, async (ctx) => {
    for (const authenticator of authenticators) {
      const identity = await authenticator.authenticate(ctx);
      if (identity?.user) return identity;
    }
    throw new GuardError('unauthenticated');
  });
}
