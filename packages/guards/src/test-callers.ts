import { type AnyTRPCProcedure, type AnyTRPCRouter, type inferRouterContext, initTRPC } from '@trpc/server';
import { middlewaresOf } from './assert-guarded.ts';
import { partsOf, type StandIns } from './core/parts.ts';
import type { GuardEvent } from './events.ts';
import { type GuardContext, toGuard } from './guard.ts';
import { createLimiter } from './limiter/create-limiter.ts';
import type { MeteringLimiter } from './limiter/types.ts';
import type { RequestHeaders } from './request.ts';

/** It stands still until it is moved. */
export interface TestClock {
  now(): number;
  set(time: Date | number): void;
  advance(ms: number): void;
}

export interface TestRequest {
  headers?: RequestHeaders;
  /** `127.0.0.1` by default. */
  peerAddress?: string;
}

type Caller<TRouter extends AnyTRPCRouter> = ReturnType<TRouter['createCaller']>;

export interface TestCallers<TRouter extends AnyTRPCRouter> {
  /** A caller whom every `authed` takes for `user`. All other guards decide as they always do. */
  as(
    user: unknown,
    options?: TestRequest & { credential?: { kind: string; [field: string]: unknown } },
  ): Caller<TRouter>;
  /** A caller who meets the real authenticators, with no credential but those in `headers`. */
  asStranger(options?: TestRequest): Caller<TRouter>;
  /** Rate limits and the expiry of links go by it. */
  clock: TestClock;
  /** In memory. Every `rateLimited` uses it in place of its own. */
  limiter: MeteringLimiter;
  /** The refusals so far. */
  events: GuardEvent[];
}

function createClock(): TestClock {
  let time = Date.now();
  return {
    now: () => time,
    set(to) {
      time = Number(to);
    },
    advance(ms) {
      time += ms;
    },
  };
}

function withStandIns(middleware: object, standIns: StandIns): object {
  const parts = partsOf(middleware);
  return parts
    ? toGuard(parts.flatMap((part) => partsOf(part.remake?.(standIns) ?? part) ?? part))
    : middleware;
}

/** Copies the router, so that the guards that you ship hold no switch for tests. */
function rebuild(router: AnyTRPCRouter, standIns: StandIns): AnyTRPCRouter {
  const [lazy] = Object.keys(router._def.lazy);
  if (lazy) throw new TypeError(`${lazy} is a lazy router. Call \`await loadLazyRouters(router)\` first.`);
  const t = initTRPC.create({ allowOutsideOfServer: true });
  const procedures = Object.entries<AnyTRPCProcedure>(router._def.procedures).map(([path, procedure]) => {
    const { meta, type } = procedure._def;
    let builder = meta ? t.procedure.meta(meta) : t.procedure;
    // The parsers and the handler are among the middlewares, so the handler given below is never reached.
    for (const middleware of middlewaresOf(procedure))
      builder = builder.use(withStandIns(middleware, standIns) as never);
    return [path, builder[type as 'query'](() => undefined)];
  });
  return t.router(Object.fromEntries(procedures));
}

/**
 * Callers for tests: as any user, with no session, no Redis, and a clock that you set.
 * @param context Your context, but for `request`.
 * @example
 * const { as, clock } = createTestCallers(appRouter, { db });
 * await as({ id: 'ada' }).posts.publish({ postId: 'p1' });
 * clock.advance(60_000);
 */
export function createTestCallers<TRouter extends AnyTRPCRouter>(
  router: TRouter,
  context: Omit<inferRouterContext<TRouter>, 'request'>,
): TestCallers<TRouter> {
  const clock = createClock();
  const limiter = createLimiter({ now: clock.now });
  const events: GuardEvent[] = [];

  function callerOf(
    identity: StandIns['identity'],
    { headers = {}, peerAddress = '127.0.0.1' }: TestRequest,
  ): Caller<TRouter> {
    const createContext = (): GuardContext => ({
      ...context,
      request: { headers, peerAddress, setHeader() {} },
      onGuardEvent(event) {
        events.push(event);
        (context as Partial<GuardContext>).onGuardEvent?.(event);
      },
    });
    return rebuild(router, { identity, limiter, now: clock.now }).createCaller(
      createContext,
    ) as Caller<TRouter>;
  }

  return {
    as: (user, options = {}) =>
      callerOf({ user, credential: options.credential ?? { kind: 'test' } }, options),
    asStranger: (options = {}) => callerOf(undefined, options),
    clock,
    limiter,
    events,
  };
}
