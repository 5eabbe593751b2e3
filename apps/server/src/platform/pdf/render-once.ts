const running = new Map<string, Promise<void>>();

/**
 * Runs `renderAndStore` for the row with this id, unless this process is at it already, and then waits for that.
 * Read the row again afterwards, since the work may have begun before an erasure. Never call it in a transaction.
 */
export function renderOnce(id: string, renderAndStore: () => Promise<void>): Promise<void> {
  const work = running.get(id) ?? renderAndStore().finally(() => running.delete(id));
  running.set(id, work);
  return work;
}
