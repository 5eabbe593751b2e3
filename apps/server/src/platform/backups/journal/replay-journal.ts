import type { Prisma } from '../../../generated/prisma/client.ts';
import { describeEntries } from '../../audit/describe-entries.ts';
import { findEvent, journaledActions } from '../../audit/events.ts';
import { recordAudit } from '../../audit/record-audit.ts';
import { tellFeatures } from '../../audit/signal.ts';
import type { InstallationScope, Store } from '../../db/scope.ts';
import { installationScope } from '../../db/scope.ts';
import type { JournalEntry } from './files.ts';
import { countByAction } from './files.ts';

/** `moot` changed nothing: its target is not in the database, or a later entry took it back. */
type Outcome = 'repeated' | 'held' | 'exempted' | 'moot';

export interface Hit {
  action: string;
  targetId: string;
  at: string;
  /** As in the audit log, with the names that the database had before the replay. */
  sentence: string;
  outcome: Exclude<Outcome, 'moot'>;
  isPlainDeletion: boolean;
}

export interface Replayed {
  /** How many entries of each action came back into the audit log. */
  replayed: Record<string, number>;
  hits: Hit[];
}

const BATCH_SIZE = 500;
const LEFT_OUT = { held: 'backup.deletion_held', exempted: 'backup.deletion_exempted' } as const;

/** The entries that the audit log lacks, but for those that a restore has once left out. */
async function findPending(
  { db, features }: InstallationScope,
  entries: JournalEntry[],
): Promise<JournalEntry[]> {
  const leftOut: string[] = Object.values(LEFT_OUT);
  const settled = new Set(
    entries.filter(({ action }) => leftOut.includes(action)).map(({ details }) => details.entry),
  );
  const marks = await db.auditEntry.findMany({ where: { action: { in: leftOut } } });
  for (const { details } of marks) settled.add((details as { entry: string }).entry);
  for (let at = 0; at < entries.length; at += BATCH_SIZE) {
    const where = { id: { in: entries.slice(at, at + BATCH_SIZE).map(({ id }) => id) } };
    for (const { id } of await db.auditEntry.findMany({ where, select: { id: true } })) settled.add(id);
  }
  // An action of a newer release stays for that release to repeat.
  const actions = journaledActions(features);
  return entries.filter(({ id, action }) => !settled.has(id) && actions.includes(action));
}

async function describe(
  installation: InstallationScope,
  entries: JournalEntry[],
): Promise<Map<string, string>> {
  const findUsers = (ids: string[]): Promise<{ id: string; name: string }[]> =>
    installation.db.user.findMany({ where: { id: { in: ids } }, select: { id: true, name: true } });
  const sentences = new Map<string, string>();
  for (const workspaceId of new Set(entries.map((entry) => entry.workspaceId))) {
    const scope = workspaceId ? installation.within(workspaceId) : installation;
    const own = entries.filter((entry) => entry.workspaceId === workspaceId);
    for (let at = 0; at < own.length; at += BATCH_SIZE) {
      const described = await describeEntries({ scope, findUsers }, own.slice(at, at + BATCH_SIZE), 'en');
      for (const { id, sentence } of described) sentences.set(id, sentence);
    }
  }
  return sentences;
}

/** Whether `work` wrote a row, so that no replay has to say so itself. Without statistics, it is taken to have. */
async function writesRows(prisma: Prisma.TransactionClient, work: () => Promise<unknown>): Promise<boolean> {
  async function count(): Promise<string | undefined> {
    const [row] = await prisma.$queryRaw<{ rows: string }[]>`
      SELECT sum(n_tup_ins + n_tup_upd + n_tup_del)::text AS rows FROM pg_stat_xact_user_tables
      WHERE current_setting('track_counts')::bool`;
    return row?.rows;
  }
  const before = await count();
  await work();
  return !before || before !== (await count());
}

/** Commits the change with its original audit row, which marks it as done. Undefined if it is not this database's. */
function replay(
  store: Store,
  entry: JournalEntry,
  { isExempt, isTakenBack }: { isExempt: boolean; isTakenBack: boolean },
): Promise<Outcome | undefined> {
  const { workspaceId, action, targetId, createdAt } = entry;
  const { replay: repeat, details: schema, isHeld } = findEvent(store.features, action) ?? {};
  const details = schema?.parse(entry.details);

  return store.database.prisma.$transaction(async (prisma) => {
    const installation = installationScope(store, null, { prisma, audit: [] });
    const scope = workspaceId ? installation.within(workspaceId) : undefined;
    const concernsThisDatabase = workspaceId
      ? await prisma.workspace.count({ where: { id: workspaceId } })
      : await prisma.user.count({ where: { id: targetId } });
    if (!concernsThisDatabase) return undefined;

    if (scope && (isExempt || (await isHeld?.(scope, targetId, details, createdAt)))) {
      const outcome = isExempt ? 'exempted' : 'held';
      await recordAudit(scope, LEFT_OUT[outcome], targetId, { entry: entry.id });
      return outcome;
    }

    const { count } = await prisma.auditEntry.createMany({ data: entry, skipDuplicates: true });
    if (count === 0) return undefined;
    if (isTakenBack) return 'moot';
    const hasChanged = await writesRows(prisma, async () => {
      if (typeof repeat !== 'function')
        await repeat?.inInstallation(installation, targetId, details, createdAt);
      else if (scope) await repeat(scope, targetId, details, createdAt);
    });
    // What followed from the change, such as its event for other systems, is not in the backup either.
    if (scope) await tellFeatures(scope, [{ action, targetId, details: entry.details, isMoot: !hasChanged }]);
    return hasChanged ? 'repeated' : 'moot';
  });
}

/** Repeats each of one history's changes that the audit log does not know, but for the deletions of `keep`. */
export async function replayJournal(
  entries: JournalEntry[],
  store: Store,
  keep: string[] = [],
): Promise<Replayed> {
  const installation = installationScope(store, null);
  const pending = await findPending(installation, entries);
  const sentences = await describe(installation, pending);
  const positions = new Map(entries.map(({ id }, at) => [id, at]));
  const lastPositions = new Map(entries.map(({ action, targetId }, at) => [`${action} ${targetId}`, at]));

  const restored: JournalEntry[] = [];
  const hits: Hit[] = [];
  for (const entry of pending) {
    const { id, action, targetId } = entry;
    const { isPlainDeletion = false, takenBackBy } = findEvent(store.features, action) ?? {};
    const outcome = await replay(store, entry, {
      isExempt: isPlainDeletion && keep.includes(targetId),
      isTakenBack: (lastPositions.get(`${takenBackBy} ${targetId}`) ?? -1) > (positions.get(id) ?? 0),
    });
    if (outcome === 'repeated' || outcome === 'moot') restored.push(entry);
    if (!outcome || outcome === 'moot') continue;
    const sentence = sentences.get(id) ?? action;
    hits.push({ action, targetId, at: entry.createdAt.toISOString(), sentence, outcome, isPlainDeletion });
  }
  return { replayed: countByAction(restored), hits };
}
