import type { PrismaClient } from '../../../generated/prisma/client.ts';
import { type InstallationScope, installationScope } from '../../db/scope.ts';
import { type JournalEntry, readJournalInBatches } from './files.ts';
import { JOURNALED_ACTIONS, repeatChange } from './replays.ts';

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

/**
 * Repeats each change that the audit log does not know, and counts them by action.
 * None gives anything back, so their order does not matter.
 */
export async function replayJournal(
  folders: string[],
  prisma: PrismaClient,
): Promise<Record<string, number>> {
  const counts: Record<string, number> = {};
  for (const folder of folders) {
    for await (const batch of readJournalInBatches(folder)) {
      const where = { id: { in: batch.map(({ id }) => id) } };
      const done = new Set(
        (await prisma.auditEntry.findMany({ where, select: { id: true } })).map(({ id }) => id),
      );
      for (const entry of batch) {
        // An action of a newer release stays for that release to repeat.
        if (done.has(entry.id) || !JOURNALED_ACTIONS.includes(entry.action)) continue;
        if (!(await replay(installationScope(prisma, null), entry))) continue;
        counts[entry.action] = (counts[entry.action] ?? 0) + 1;
      }
    }
  }
  return counts;
}
