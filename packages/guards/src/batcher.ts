export interface BatcherOptions {
  /** The most keys in one query. 500 by default. */
  maxSize?: number;
  /** Tells an error that no key caused. It fails all calls at once, with no search for the bad key. */
  isOutage?: (error: unknown) => boolean;
}

interface Call<TKey, TValue> {
  key: TKey;
  resolve: (value: TValue) => void;
  reject: (error: unknown) => void;
}

/**
 * Makes the look-ups of one event-loop turn share one query. Nothing is cached and no call joins a query that
 * has left, so each answer is as fresh as that of a query of its own.
 * @param loadMany Answers with one value per key, in the keys' order. Keys may repeat.
 * @example const findUser = createBatcher(async (hashes: string[]) => db.usersOfSessions(hashes))
 */
export function createBatcher<TKey, TValue>(
  loadMany: (keys: TKey[]) => Promise<readonly TValue[]>,
  { maxSize = 500, isOutage }: BatcherOptions = {},
): (key: TKey) => Promise<TValue> {
  let waiting: Call<TKey, TValue>[] = [];

  async function load(calls: Call<TKey, TValue>[]): Promise<void> {
    try {
      const values = await loadMany(calls.map((call) => call.key));
      // Matching up a list of another length would hand one caller another's answer.
      if (values.length !== calls.length) throw new TypeError('loadMany must answer with one value per key.');
      for (const [index, value] of values.entries()) calls[index]?.resolve(value);
    } catch (error) {
      if (calls.length === 1 || isOutage?.(error)) {
        for (const call of calls) call.reject(error);
        return;
      }
      const half = calls.length >> 1;
      await Promise.all([load(calls.slice(0, half)), load(calls.slice(half))]);
    }
  }

  function flush(): void {
    const calls = waiting;
    waiting = [];
    if (calls.length > 0) void load(calls);
  }

  return (key) =>
    new Promise((resolve, reject) => {
      const count = waiting.push({ key, resolve, reject });
      if (count >= maxSize) flush();
      else if (count === 1) setImmediate(flush);
    });
}
