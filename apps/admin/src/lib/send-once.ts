import { isTRPCClientError } from '@trpc/client';

const RETRY_DELAYS_MS = [300, 1200];
// Much later, the same input is more likely a new wish than a second try.
const SECOND_TRY_WITHIN_MS = 60 * 60_000;

interface Attempt {
  key: string;
  startedAt: number;
  running?: Promise<unknown>;
}

/** Changes that are under way or have failed, by what they ask for. */
const unsettled = new Map<string, Attempt>();

/** Not `randomUUID`, which pages without https lack. */
export function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

function isLost(error: unknown): boolean {
  return isTRPCClientError(error) && !error.data;
}

async function withRetries<Answer>(send: () => Promise<Answer>): Promise<Answer> {
  for (const delayMs of RETRY_DELAYS_MS) {
    try {
      return await send();
    } catch (error) {
      if (!isLost(error)) throw error;
      await new Promise((resolve) => setTimeout(resolve, delayMs));
    }
  }
  return send();
}

/**
 * Sends a change under an idempotency key, and again under that key if the answer is lost.
 * Asking for the same `change` joins it while it runs, and reuses the key after it has failed.
 */
export function sendOnce<Answer>(change: string, send: (key: string) => Promise<Answer>): Promise<Answer> {
  const earlier = unsettled.get(change);
  if (earlier?.running) return earlier.running as Promise<Answer>;
  const isSecondTry = earlier && Date.now() - earlier.startedAt < SECOND_TRY_WITHIN_MS;
  const attempt: Attempt = { key: isSecondTry ? earlier.key : newKey(), startedAt: Date.now() };
  unsettled.set(change, attempt);

  const running = withRetries(() => send(attempt.key));
  attempt.running = running;
  running.then(
    () => unsettled.get(change) === attempt && unsettled.delete(change),
    // Also after a refusal, which uses up no key, and may follow a try that worked.
    () => delete attempt.running,
  );
  return running;
}

/** After release, withdraw and release, the second release is a new change, whatever became of the first. */
export function forgetAllBut(change: string): void {
  for (const other of unsettled.keys()) if (other !== change) unsettled.delete(other);
}
