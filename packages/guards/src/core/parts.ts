import type { TRPCError, TRPCProcedureType } from '@trpc/server';
import type { Identity } from '../auth/authed.ts';
import type { DecisionDetails } from '../events.ts';
import type { GuardContext, GuardDescription } from '../guard.ts';
import type { MeteringLimiter } from '../limiter/types.ts';

/** One call, as one middleware sees it. */
export interface Call {
  /** The same for all the middlewares of the call. */
  id: object;
  path: string | undefined;
  /** Absent outside tRPC, as is `batchIndex`. */
  type?: TRPCProcedureType;
  batchIndex?: number;
  /** The call is a subscription that was admitted before, and has an event to send. */
  isRecheck: boolean;
  /** What the deciding guard has to add to its trace. */
  details?: DecisionDetails | undefined;
  /** Told how the call ended: with its error, or with none. */
  onOutcome?: ((error: TRPCError | undefined) => unknown)[];
}

/** What a test puts in the place of the outside world. */
export interface StandIns {
  identity: Identity | undefined;
  limiter: MeteringLimiter;
  now: () => number;
}

/** One decision. A guard has one, and a chain those of its guards. */
export interface Part {
  descriptions: readonly GuardDescription[];
  /** Gives what it adds to the context. */
  decide(ctx: GuardContext, input: unknown, call: Call): Promise<object | undefined>;
  /** Whether it decides again before each event of a subscription. */
  recheck: boolean;
  /** The same guard, built on stand-ins. */
  remake?(standIns: StandIns): object | undefined;
}

// Keyed by identity, since anyone can set a procedure's `meta`. Global, since a program may load this package
// twice: as an ES module and as CommonJS.
const REGISTRY: unique symbol = Symbol.for('@postern/guards/parts');
const globals: typeof globalThis & { [REGISTRY]?: WeakMap<object, readonly Part[]> } = globalThis;

export function register(middleware: object, parts: readonly Part[]): void {
  globals[REGISTRY] ??= new WeakMap();
  globals[REGISTRY].set(middleware, parts);
}

export function partsOf(middleware: object): readonly Part[] | undefined {
  return globals[REGISTRY]?.get(middleware);
}

export function descriptionsOf(middleware: object): GuardDescription[] {
  return partsOf(middleware)?.flatMap(({ descriptions }) => descriptions) ?? [];
}
