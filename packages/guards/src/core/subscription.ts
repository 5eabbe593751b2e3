import { isObservable, type Observable, observable } from '@trpc/server/observable';
import type { GuardContext } from '../guard.ts';
import { decideInOrder } from './decide.ts';
import type { Call, Part } from './parts.ts';

type Recheck = () => Promise<object | undefined>;

/** A guard of a running subscription. Both fields cover the guards before it too. */
interface Checkpoint {
  /** What they added when the subscription began. */
  added: Record<string, unknown>;
  /** Decides again, and gives what they add now. */
  recheck: Recheck;
}

/** Outermost first. */
const checkpointsOfCall: WeakMap<object, Checkpoint[]> = new WeakMap();
const checkpointsOfStream: WeakMap<object, Checkpoint[]> = new WeakMap();

/** By hand, because a generator could not pass `return` on while it waits for the next event. */
function guardIterable(source: AsyncIterable<unknown>, recheck: Recheck): AsyncIterableIterator<unknown> {
  const iterator = source[Symbol.asyncIterator]();
  return {
    [Symbol.asyncIterator]() {
      return this;
    },
    async next() {
      const event = await iterator.next();
      try {
        if (!event.done) await recheck();
        return event;
      } catch (refusal) {
        await iterator.return?.();
        throw refusal;
      }
    },
    return: async (value) => iterator.return?.(value) ?? { done: true, value },
  };
}

function guardObservable(
  source: Observable<unknown, unknown>,
  recheck: Recheck,
): Observable<unknown, unknown> {
  return observable((observer) => {
    let queue: Promise<void> = Promise.resolve();
    let ended = false;
    function inTurn(step: () => unknown): void {
      queue = queue.then(async () => {
        try {
          if (!ended) await step();
        } catch (refusal) {
          ended = true;
          observer.error(refusal);
        }
      });
    }
    const subscription = source.subscribe({
      next: (value) => inTurn(() => recheck().then(() => observer.next(value))),
      error: (error) => inTurn(() => Promise.reject(error)),
      complete: () => inTurn(() => observer.complete()),
    });
    return () => {
      ended = true;
      subscription.unsubscribe();
    };
  });
}

/** Runs the rest of a subscription, and has `parts` decide again before each of its events. */
export async function guardSubscription<TResult extends { ok: boolean; data?: unknown }>(
  parts: readonly Part[],
  ctx: GuardContext,
  input: unknown,
  call: Call,
  added: object | undefined,
  next: () => Promise<TResult>,
): Promise<TResult> {
  const repeated = parts.filter((part) => part.recheck);
  if (repeated.length === 0) return next();

  const before = checkpointsOfCall.get(call.id) ?? [];
  const outer = before.at(-1);
  async function recheck(): Promise<object> {
    const fresh = (await outer?.recheck()) ?? {};
    // These guards see the user as they are now, unless a middleware in between has put something in that place.
    const news = Object.entries(fresh).filter(([key]) => Reflect.get(ctx, key) === outer?.added[key]);
    const current = { ...ctx, ...Object.fromEntries(news) };
    return { ...fresh, ...(await decideInOrder(repeated, current, input, { ...call, isRecheck: true })) };
  }
  const checkpoint: Checkpoint = { added: { ...outer?.added, ...added }, recheck };
  const checkpoints = [...before, checkpoint];
  checkpointsOfCall.set(call.id, checkpoints);
  const result = await next().finally(() => checkpointsOfCall.delete(call.id));

  const { data } = result;
  if (!result.ok || typeof data !== 'object' || !data) return result;
  if (checkpointsOfStream.get(data)?.includes(checkpoint)) return result;
  let stream: object;
  if (Symbol.asyncIterator in data) stream = guardIterable(data as AsyncIterable<unknown>, recheck);
  else if (isObservable(data)) stream = guardObservable(data, recheck);
  else return result;
  checkpointsOfStream.set(stream, checkpoints);
  return { ...result, data: stream };
}
