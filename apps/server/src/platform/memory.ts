export type Recall<Value> = (id: string, revision: string, compute: () => Promise<Value>) => Promise<Value>;

/**
 * Keeps one costly value for each of the `size` ids used last. `revision` must name all that the value depends on,
 * and be read from the database beforehand, so that no replica can answer with an outdated value.
 */
export function createMemory<Value>(size: number): Recall<Value> {
  const entries = new Map<string, { revision: string; value: Promise<Value> }>();
  return async (id, revision, compute) => {
    const known = entries.get(id);
    const entry = known?.revision === revision ? known : { revision, value: compute() };
    entries.delete(id);
    entries.set(id, entry);
    const [oldest = id] = entries.keys();
    if (entries.size > size) entries.delete(oldest);
    try {
      return await entry.value;
    } catch (error) {
      if (entries.get(id) === entry) entries.delete(id);
      throw error;
    }
  };
}
