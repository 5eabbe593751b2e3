import type { Database } from '../db/database.ts';

export interface MaintenanceWatch {
  isOn: boolean;
  refresh(): Promise<void>;
  stop(): void;
}

const POLL_MS = 1000;

/** Keeps the switch in memory, so that the edge answers without the database. Other replicas follow within a second. */
export async function watchMaintenance({ kind, prisma }: Database): Promise<MaintenanceWatch> {
  let timer: NodeJS.Timeout | undefined;
  let stopped = false;
  let readsStarted = 0;
  let newestApplied = 0;
  const watch: MaintenanceWatch = {
    isOn: false,
    async refresh() {
      const read = ++readsStarted;
      const { maintenance } = await prisma.installation.findFirstOrThrow();
      if (read < newestApplied) return;
      newestApplied = read;
      watch.isOn = maintenance;
    },
    stop() {
      stopped = true;
      clearTimeout(timer);
    },
  };

  function pollLater(): void {
    // While the database is away, the last known state holds.
    if (!stopped) timer = setTimeout(() => watch.refresh().then(pollLater, pollLater), POLL_MS).unref();
  }

  await watch.refresh();
  if (kind === 'postgres') pollLater();
  return watch;
}
