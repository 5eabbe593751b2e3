import { getTRPCErrorFromUnknown, type TRPCError, type TRPCMiddlewareFunction } from '@trpc/server';
import { decideInOrder } from './core/decide.ts';
import { type Call, type Part, register } from './core/parts.ts';
import { guardSubscription } from './core/subscription.ts';
import { GuardError } from './errors.ts';
import type { GuardDecisionHook, GuardEventHook } from './events.ts';
import type { Level } from './levels.ts';
import type { GuardRequest } from './request.ts';

/** What every guard needs of your context. */
export interface GuardContext {
  request: GuardRequest;
  /** Told of each refusal. */
  onGuardEvent?: GuardEventHook;
  /** Told of every decision and its duration, for tracing. */
  onGuardDecision?: GuardDecisionHook;
}

/** A value, or a function that takes it from the context. */
export type FromContext<TContext, TValue> = TValue | ((ctx: TContext) => TValue);

export type Awaitable<TValue> = TValue | Promise<TValue>;

export interface GuardDescription {
  kind: 'authed' | 'permission' | 'rateLimit' | 'linkToken' | 'public' | 'anyUser';
  /** The name of a guard or rule of your own. */
  name?: string;
  /** The kinds of credential that `authed` accepts. */
  credentials?: string[];
  level?: Level;
  action?: string;
  target?: string;
  /** Only the name is known of a policy that comes from the context, and only if `describe` gives it. */
  policy?: { name: string; limit?: number; windowMs?: number };
  reason?: string;
}

export interface RecheckOption {
  /** False lets a subscription run on without this guard deciding again before each event. */
  recheck?: boolean;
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

type MiddlewareOptions = Parameters<Middleware<object>>[0];

function tellOutcome({ onOutcome = [] }: Call, error: TRPCError | undefined): Promise<unknown> {
  return Promise.all(onOutcome.map((tell) => tell(error)));
}

/** Makes one middleware of decisions that run in order. The caller vouches for the types. */
export function toGuard<TContext, TAdded, TInput>(parts: readonly Part[]): Guard<TContext, TAdded, TInput> {
  async function middleware(options: MiddlewareOptions): Promise<unknown> {
    const { ctx, input, path, type, batchIndex, getRawInput, next } = options;
    // tRPC makes a `getRawInput` for each call, and hands the same one to all of that call's middlewares.
    const call: Call = { id: getRawInput ?? options, path, type, batchIndex, isRecheck: false };
    let added: object | undefined;
    try {
      added = await decideInOrder(parts, ctx as GuardContext, input, call);
    } catch (error) {
      if (call.onOutcome) await tellOutcome(call, getTRPCErrorFromUnknown(error));
      throw error;
    }
    const result = await (type === 'subscription'
      ? guardSubscription(parts, ctx as GuardContext, input, call, added, () => next({ ctx: added }))
      : next({ ctx: added }));
    if (call.onOutcome) await tellOutcome(call, result.ok ? undefined : result.error);
    return result;
  }
  const check = (ctx: GuardContext, input?: unknown, path?: string): Promise<object | undefined> =>
    decideInOrder(parts, ctx, input, { id: {}, path, isRecheck: false }).then((added) => added ?? {});

  register(middleware, parts);
  return Object.assign(middleware, { check }) as unknown as Guard<TContext, TAdded, TInput>;
}

/** A guard of one decision, which is given the call as well. */
export function guardOf<TContext, TAdded, TInput = unknown>(
  part: Omit<Part, 'decide'>,
  decide: (ctx: TContext, input: TInput, call: Call) => Promise<TAdded | undefined>,
): Guard<TContext, TAdded, TInput> {
  return toGuard([{ ...part, decide: decide as Part['decide'] }]);
}

/**
 * It gives an object always, or never. Otherwise `(ctx) => ctx.user.teams.find(…)` would compile, and admit
 * those for whom it finds nothing.
 */
export type Decide<TContext, TInput, TAdded> = ((ctx: TContext, input: TInput) => Awaitable<TAdded>) &
  // biome-ignore lint/suspicious/noConfusingVoidType: a guard that adds nothing needs no return statement
  (void extends TAdded
    ? unknown
    : [TAdded] extends [object]
      ? unknown
      : 'Returning undefined admits the caller. Throw to refuse.');

/**
 * A guard of your own, which `assertGuarded` knows. `decide` throws to refuse, and gives what it adds to the context.
 * @example
 * const verified = defineGuard({ kind: 'permission', name: 'verified' }, (ctx: Context & { user: User }) => {
 *   if (!ctx.user.verifiedAt) throw new GuardError('forbidden');
 *   return { verifiedAt: ctx.user.verifiedAt };
 * });
 */
// biome-ignore lint/suspicious/noConfusingVoidType: a guard that adds nothing needs no return statement
export function defineGuard<TContext extends GuardContext, TAdded extends object | void, TInput = unknown>(
  description: GuardDescription,
  decide: Decide<TContext, TInput, TAdded>,
  { recheck = description.kind !== 'rateLimit' }: RecheckOption = {},
): Guard<TContext, TAdded extends object ? TAdded : object, TInput> {
  async function decideOrRefuse(ctx: GuardContext, input: unknown): Promise<object | undefined> {
    const added: unknown = await decide(ctx as TContext, input as TInput);
    // Whoever mistakes `decide` for a predicate must not be left with an open door.
    if (!added && added !== undefined) throw new GuardError('forbidden');
    return typeof added === 'object' ? added : undefined;
  }
  return toGuard([{ descriptions: [description], recheck, decide: decideOrRefuse }]);
}
