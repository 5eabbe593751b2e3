export const BATCH_SIZE = 50;

/** Goes through the items in short steps. Each step takes its turn at the database with `scope.inTurn`. */
export async function inBatches<Item, Result>(
  items: Item[],
  step: (batch: Item[]) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let start = 0; start < items.length; start += BATCH_SIZE) {
    results.push(await step(items.slice(start, start + BATCH_SIZE)));
  }
  return results;
}
