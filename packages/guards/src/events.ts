import type { GuardReason } from './errors.ts';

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
  | { type: 'unlisted_proxy'; message: string; hop: string };

/** One hook for logs and metrics. No event holds a token or a cookie. */
export type GuardEventHook = (event: GuardEvent) => void;

/** With no hook, what an operator must know becomes a process warning. A hook that throws changes no decision. */
export function emit(hook: GuardEventHook | undefined, event: GuardEvent): void {
  try {
    if (hook) hook(event);
    else if ('message' in event) process.emitWarning(event.message, 'GuardWarning', event.type);
  } catch (error) {
    process.emitWarning(`The guard event hook threw: ${error}`, 'GuardWarning', 'hook_failed');
  }
}
