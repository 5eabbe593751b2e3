import { setImmediate as nextTurn } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

let collect: (() => void) | undefined;

/** For a worker thread whose small objects hold much memory outside its heap. V8 sees no reason to collect those. */
export async function collectGarbage(): Promise<void> {
  if (!collect) setFlagsFromString('--expose-gc');
  collect ??= runInNewContext('gc') as () => void;
  collect();
  // Native objects are released in the turn after their collection.
  await nextTurn();
}
