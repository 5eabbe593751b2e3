import type { Call, StandIns } from '../core/parts.ts';
import { GuardError } from '../errors.ts';
import { type Awaitable, type Guard, type GuardContext, guardOf, type RecheckOption } from '../guard.ts';
import { spendHolds } from '../limiter/holds.ts';
import { authenticateOnce } from './authenticate-once.ts';
import { challengeBearer, readBearer } from './tokens.ts';

export interface Identity<TUser = unknown, TCredential = { kind: string }> {
  user: TUser;
  /** How the user proved who they are. */
  credential: TCredential;
}

export interface Authenticator<TContext, TIdentity extends Identity = Identity> {
  kind: string;
  /** Its credential is a bearer token, which a 401 then asks for in `WWW-Authenticate`. */
  takesBearer?: boolean;
  /** Null if the request has no valid credential of this kind. Throws if that cannot be told. */
  authenticate: (ctx: TContext) => Awaitable<TIdentity | null>;
}

/** Not `Authenticator<never>`, from which one that is written in place would infer `never` as its context. */
export interface AnyAuthenticator {
  authenticate: (...ctx: never) => Awaitable<Identity | null>;
}

export type IdentityOf<TList extends readonly AnyAuthenticator[]> = NonNullable<
  Awaited<ReturnType<TList[number]['authenticate']>>
>;

/**
 * Refuses with 401 unless an authenticator knows the caller, and adds `ctx.user` and `ctx.credential`.
 * The first that does wins. The calls of one batch share its answer.
 * @example t.procedure.use(authed({ authenticators: [sessionCookie({ name: 'sid', find: findUser })] }))
 */
export function authed<TContext extends GuardContext, TList extends readonly AnyAuthenticator[]>(
  options: { authenticators: TList & readonly Authenticator<TContext>[] } & RecheckOption,
): Guard<TContext, Identity<IdentityOf<TList>['user'], IdentityOf<TList>['credential']>> {
  const authenticators: readonly Authenticator<TContext>[] = options.authenticators;
  if (authenticators.length === 0) throw new TypeError('authed needs at least one authenticator.');
  const { recheck = true } = options;
  const takesBearer = authenticators.some((authenticator) => authenticator.takesBearer);
  // Were the others asked too, a second account's credential could keep a revoked user's stream alive.
  const admitters: WeakMap<object, Authenticator<TContext>> = new WeakMap();

  async function decide(ctx: TContext, _input: unknown, call: Call): Promise<Identity> {
    spendHolds(call);
    for (const authenticator of authenticators) {
      if (call.isRecheck && admitters.get(call.id) !== authenticator) continue;
      const identity = await (call.isRecheck
        ? authenticator.authenticate(ctx)
        : authenticateOnce(authenticator, ctx, call));
      if (!identity?.user) continue;
      if (call.type === 'subscription') admitters.set(call.id, authenticator);
      if (call.details) call.details.credential = authenticator.kind;
      return identity;
    }
    if (takesBearer || readBearer(ctx.request.headers)) challengeBearer(ctx.request);
    throw new GuardError('unauthenticated');
  }

  const remake = ({ identity }: StandIns): object | undefined =>
    identity &&
    authed({ authenticators: [{ kind: identity.credential.kind, authenticate: () => identity }] });
  const credentials = authenticators.map(({ kind }) => kind);
  return guardOf({ descriptions: [{ kind: 'authed', credentials }], recheck, remake }, decide);
}
