import type { GuardReason } from './errors.ts';
import type { Level } from './levels.ts';

export type GuardEvent =
  | {
      type: 'refused';
      guard: string;
      reason: GuardReason;
      /** The procedure's path. Plain routes have none. */
      path: string | undefined;
      policy: string | undefined;
    }
  | { type: 'limiter_degraded'; message: string }
  | { type: 'limiter_recovered'; message: string }
  | { type: 'unlisted_proxy'; message: string; hop: string }
  | { type: 'no_client_address'; message: string };

/** One hook for logs and metrics. No event holds a token or a cookie. */
export type GuardEventHook = (event: GuardEvent) => void;

export interface DecisionDetails {
  /** The kind of credential that `authed` accepted. */
  credential?: string;
  /** A limit's policies, separated by commas. */
  policy?: string;
  remaining?: number;
  source?: string | undefined;
}

/** One guard's decision on one call. It is flat, so that its fields can be a span's attributes. */
// A type and not an interface, since only a type is assignable to OpenTelemetry's `Attributes`.
export type GuardDecision = Pick<DecisionDetails, keyof DecisionDetails> & {
  guard: string;
  /** `failed`: the guard could not decide, as when its look-up threw. */
  outcome: 'allowed' | 'refused' | 'failed';
  /** A `GuardReason`, or the tRPC code of any other error. */
  reason?: string;
  /** Milliseconds since 1970, as is `endTime`. */
  startTime: number;
  endTime: number;
  path: string | undefined;
  type: string | undefined;
  /** The decision was repeated for an event of a subscription. */
  isRecheck: boolean;
  name: string | undefined;
  level: Level | undefined;
  action: string | undefined;
  target: string | undefined;
};

export type GuardDecisionHook = (decision: GuardDecision) => void;

function warn(message: string, code: string): void {
  if (typeof globalThis.process?.emitWarning === 'function')
    process.emitWarning(message, 'GuardWarning', code);
  else console.warn(`GuardWarning [${code}]: ${message}`);
}

/** A hook that throws changes no decision. */
export function tell<TNews>(hook: ((news: TNews) => void) | undefined, news: TNews): void {
  try {
    hook?.(news);
  } catch (error) {
    warn(`The guard event hook threw: ${error}`, 'hook_failed');
  }
}

/** With no hook, what an operator must know becomes a process warning. */
export function emit(hook: GuardEventHook | undefined, event: GuardEvent): void {
  if (hook) tell(hook, event);
  else if ('message' in event) warn(event.message, event.type);
}
