import { readSettings } from '../../platform/settings.ts';
import { storeOf } from '../../platform/unbound.ts';
import type { ServerOptions } from '../server.ts';
import { startServer } from '../server.ts';

// Longer than the calls in flight are given.
const STOP_DEADLINE_MS = 40_000;
// Enough for them to hear that the database is gone.
const CRASH_DEADLINE_MS = 3000;

export async function serve(options?: ServerOptions): Promise<void> {
  const server = await startServer(readSettings(process.env), options);
  function stop(deadlineMs: number): Promise<void> {
    setTimeout(() => {
      console.error('Postern did not stop in time, and leaves the rest to its next start.');
      process.exit(1);
    }, deadlineMs).unref();
    return server.close();
  }
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void stop(STOP_DEADLINE_MS));

  // Only a new process can open the database again, so this one makes way for it.
  const { crash } = storeOf(server.services).database;
  crash.throwIfAborted();
  crash.addEventListener('abort', () => {
    console.error(
      `${crash.reason.message} Nothing that was saved is lost. Mend the cause, and start Postern again.`,
    );
    void stop(CRASH_DEADLINE_MS).finally(() => process.exit(1));
  });

  console.log(
    server.setupUrl
      ? `\nPostern is running. Open this one-time link to create the first admin:\n\n  ${server.setupUrl}\n\nIt works for an hour. Each start prints a new one.\n`
      : `\nPostern is running at ${server.services.publicUrl}/admin\n`,
  );
}
