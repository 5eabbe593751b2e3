import type { Database } from '../db/database.ts';
import { repeat } from '../jobs/repeat.ts';

export interface MaintenanceWatch {
  isOn: boolean;
  refresh(): Promise<void>;
  stop(): Promise<void>;
}

const POLL_MS = 1000;

/** Keeps the switch in memory, so that the edge answers without the database. Other replicas follow within a second. */
export async function watchMaintenance({ kind, prisma }: Database): Promise<MaintenanceWatch> {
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
    stop: async () => {},
  };

  await watch.refresh();
  // While the database is away, the last known state holds.
  if (kind === 'postgres') watch.stop = repeat(watch.refresh, { everyMs: POLL_MS, onError: () => {} });
  return watch;
}
