const lastInLine = new Map<string, Promise<unknown>>();

/** Runs `work` once all earlier work under this key has ended, in this process. */
export function takeTurns<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
  const result = (lastInLine.get(key) ?? Promise.resolve()).then(work);
  const ended: Promise<unknown> = result
    .catch(() => {})
    .then(() => lastInLine.get(key) === ended && lastInLine.delete(key));
  lastInLine.set(key, ended);
  return result;
}
