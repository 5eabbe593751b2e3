import type { TRPCMiddlewareFunction } from '@trpc/server';
import { GuardError, retryAfterSeconds } from './errors.ts';
import { emit, type GuardEventHook } from './events.ts';
import type { Level } from './levels.ts';
import type { GuardRequest } from './request.ts';

/** What every guard needs of your context. */
export interface GuardContext {
  request: GuardRequest;
  /** Told of each refusal. */
  onGuardEvent?: GuardEventHook;
}

/** A value, or a function that takes it from the context. */
export type FromContext<TContext, TValue> = TValue | ((ctx: TContext) => TValue);

export type Awaitable<TValue> = TValue | Promise<TValue>;

export interface GuardDescription {
  kind: 'authed' | 'permission' | 'rateLimit' | 'linkToken' | 'public' | 'anyUser';
  /** The kinds of credential that `authed` accepts. */
  credentials?: string[];
  level?: Level;
  target?: string;
  /** Only the name is known of a policy that comes from the context, and only if `describe` gives it. */
  policy?: { name: string; limit?: number; windowMs?: number };
  reason?: string;
}

type Middleware<TAdded> = TRPCMiddlewareFunction<object, unknown, object, TAdded, unknown>;

interface GuardCall<TContext, TInput> {
  ctx: TContext;
  input: TInput;
  path: string;
  next: <TNext>(options: { ctx?: TNext }) => ReturnType<Middleware<TNext>>;
}

/** A tRPC middleware that needs `TContext` and `TInput`, and adds `TAdded` to the context. */
export interface Guard<TContext, TAdded, TInput = unknown> {
  (call: GuardCall<TContext, TInput>): ReturnType<Middleware<TAdded>>;
  /** The same decision for a route outside tRPC. Resolves to what the guard adds, or rejects with a `GuardError`. */
  check: (
    ctx: TContext,
    ...input: unknown extends TInput ? [input?: TInput] : [input: TInput]
  ) => Promise<TAdded>;
}

export type Decide<TContext, TAdded, TInput> = (
  ctx: TContext,
  input: TInput,
  path?: string,
) => Promise<TAdded>;

// Keyed by identity, since anyone can set a procedure's `meta`.
const descriptions: WeakMap<object, GuardDescription[]> = new WeakMap();

export function descriptionsOf(middleware: object): GuardDescription[] {
  return descriptions.get(middleware) ?? [];
}

/** Makes a middleware of a decision. Its `check` also takes the procedure's path, which `Guard` does not show. */
export function toGuard<TContext, TAdded, TInput>(
  described: GuardDescription[],
  decide: Decide<TContext, TAdded, TInput>,
): Guard<TContext, TAdded, TInput> {
  const middleware = ({ ctx, input, path, next }: GuardCall<TContext, TInput>) =>
    decide(ctx, input, path).then((added) => next({ ctx: added }));
  const check = (ctx: TContext, input?: TInput, path?: string): Promise<TAdded> =>
    decide(ctx, input as TInput, path);

  descriptions.set(middleware, described);
  return Object.assign(middleware, { check });
}

export function defineGuard<TContext extends GuardContext, TAdded, TInput = unknown>(
  description: GuardDescription,
  decide: (ctx: TContext, input: TInput) => Promise<TAdded>,
): Guard<TContext, TAdded, TInput> {
  function refuse(error: unknown, ctx: TContext, path?: string): never {
    if (!(error instanceof GuardError)) throw error;
    const { reason, retryAfterMs, details } = error;
    if (retryAfterMs !== undefined) ctx.request.setHeader('retry-after', retryAfterSeconds(retryAfterMs));
    const policy = details && 'policy' in details ? String(details.policy) : undefined;
    emit(ctx.onGuardEvent, { type: 'refused', guard: description.kind, reason, path, policy });
    throw error;
  }

  return toGuard([description], (ctx, input, path) =>
    decide(ctx, input).catch((error) => refuse(error, ctx, path)),
  );
}
