import { findEvent, journaledActions } from '../../audit/events.ts';
import type { InstallationScope, Store } from '../../db/scope.ts';
import { installationScope } from '../../db/scope.ts';
import type { JournalEntry } from './files.ts';
import { readJournalInBatches } from './files.ts';

async function repeatChange(scope: InstallationScope, entry: JournalEntry): Promise<void> {
  const { workspaceId, action, targetId, createdAt } = entry;
  const { replay, details: schema } = findEvent(scope.features, action) ?? {};
  const details = schema?.parse(entry.details);
  if (typeof replay !== 'function') await replay?.inInstallation(scope, targetId, details, createdAt);
  else if (workspaceId) await replay(scope.within(workspaceId), targetId, details, createdAt);
}

/** Commits the change with its original audit row, which marks it as done. */
function replay(installation: InstallationScope, entry: JournalEntry): Promise<boolean> {
  const { workspaceId, targetId } = entry;
  return installation.transact(async (scope) => {
    const concernsThisDatabase = workspaceId
      ? await scope.db.workspace.count({ where: { id: workspaceId } })
      : await scope.db.user.count({ where: { id: targetId } });
    if (!concernsThisDatabase) return false;

    const { count } = await scope.db.auditEntry.createMany({ data: entry, skipDuplicates: true });
    if (count > 0) await repeatChange(scope, entry);
    return count > 0;
  });
}

/** Repeats each change that the audit log does not know, and counts them by action. */
export async function replayJournal(folders: string[], store: Store): Promise<Record<string, number>> {
  const installation = installationScope(store, null);
  const actions = journaledActions(store.features);
  const counts: Record<string, number> = {};
  for (const folder of folders) {
    for await (const batch of readJournalInBatches(folder)) {
      const where = { id: { in: batch.map(({ id }) => id) } };
      const done = new Set(
        (await installation.db.auditEntry.findMany({ where, select: { id: true } })).map(({ id }) => id),
      );
      for (const entry of batch) {
        // An action of a newer release stays for that release to repeat.
        if (done.has(entry.id) || !actions.includes(entry.action)) continue;
        if (!(await replay(installation, entry))) continue;
        counts[entry.action] = (counts[entry.action] ?? 0) + 1;
      }
    }
  }
  return counts;
}
