// A statement takes at most 32,767 values.
const BATCH_SIZE = 5000;

/** For an `in` filter whose list has no limit. */
export function* inBatches<Item>(items: Item[]): Generator<Item[]> {
  for (let at = 0; at < items.length; at += BATCH_SIZE) yield items.slice(at, at + BATCH_SIZE);
}
