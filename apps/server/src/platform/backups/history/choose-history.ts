import { StartupError } from '../../startup-error.ts';
import type { JournalEntry } from '../journal/files.ts';
import { countByAction, listHistories, readJournal } from '../journal/files.ts';
import type { BackupSummary } from '../read-backup.ts';
import type { History, Place } from './history.ts';
import {
  beginHistory,
  continueAt,
  descendsFrom,
  isAtHome,
  leadsThrough,
  newest,
  predecessorsOf,
  UNNAMED,
} from './history.ts';

/** What is known of the database that a restore replaces. */
export interface Present {
  here: Place;
  past: History | typeof UNNAMED | undefined;
  /** From its audit log, which also has what replicas with other disks did. */
  entries: JournalEntry[];
}

export interface Choice {
  id: string;
  ancestors: History['ancestors'];
  /** The unnamed history has none. */
  record?: History;
  entries: JournalEntry[];
  /** The entries that the backup lacks. */
  pending: JournalEntry[];
}

export interface ChosenHistory {
  chosen: Choice;
  /** What the restored database goes on with. */
  next: History;
}

function lineOf(past: History | typeof UNNAMED): Pick<Choice, 'id' | 'ancestors' | 'record'> {
  return past === UNNAMED ? { id: past, ancestors: [] } : { ...past, record: past };
}

function rootOf({ id, ancestors }: Pick<Choice, 'id' | 'ancestors'>): string {
  return ancestors.at(-1)?.id ?? id;
}

function addsTo(base: Choice, other: Choice): boolean {
  const known = new Set(base.pending.map(({ id }) => id));
  return other.pending.some(({ id }) => !known.has(id));
}

export function describeChoice({ id, record, pending }: Choice): string {
  const where = record
    ? `${record.place.address} on ${record.place.machine}, since ${record.startedAt}`
    : 'written by a release that did not name its journal';
  const counts = Object.entries(countByAction(pending)).map(([action, count]) => `${action} (${count})`);
  return `${id}: ${where}\n  After the backup: ${counts.join(', ') || 'nothing to repeat'}`;
}

function askAmong(choices: Choice[], why: string): StartupError {
  return new StartupError(
    [
      `${why} Nothing was restored.`,
      ...choices.map(describeChoice),
      'Which one is the installation that you want back? Name it with --history ID.',
      'Without --yes, that shows whom its changes would hit.',
    ].join('\n'),
  );
}

/**
 * Finds the history whose later changes a restore repeats. That is the installation's own where the backup is
 * from its past, and otherwise the one that made the backup. It refuses if another has a claim and would do more.
 */
export async function chooseHistory(
  folders: string[],
  backup: BackupSummary,
  present: Present,
  wantedId: string | undefined,
): Promise<ChosenHistory> {
  const { here } = present;
  const makerLine = lineOf(backup.history ?? UNNAMED);
  const isRelated = (past: History | typeof UNNAMED): boolean => rootOf(lineOf(past)) === rootOf(makerLine);
  const known = listHistories(folders).filter(isRelated);
  // A lost database, or the empty one that a start made in its place, says nothing. The journal knows who lived here.
  const stored = present.past && isRelated(present.past) ? present.past : undefined;
  const resident = stored ?? newest(known.filter((record) => isAtHome(record, here)));

  const choices = new Map<string, Choice>();
  for (const line of [...(resident ? [lineOf(resident)] : []), makerLine, ...known.map(lineOf)]) {
    if (choices.has(line.id)) continue;
    const isStored = stored && line.id === lineOf(stored).id;
    const entries = await readJournal(folders, line.id, isStored ? present.entries : []);
    choices.set(line.id, { ...line, entries, pending: entries.filter(({ id }) => !backup.auditIds.has(id)) });
  }
  const all = [...choices.values()];
  const maker = choices.get(makerLine.id) as Choice;
  const own = resident && choices.get(lineOf(resident).id);
  const followsBackup = (choice: Choice): boolean => leadsThrough(choice, maker.id, backup.createdAt);

  function decide(): Choice {
    const isOwnBackup = own && (followsBackup(own) || descendsFrom(maker, own.id));
    const rivals = isOwnBackup
      ? [own, maker]
      : all.filter((choice) => choice === own || followsBackup(choice));
    const successors = rivals.filter(
      ({ record }) => record && predecessorsOf(record).some(({ id }) => id === maker.id),
    );
    const lastInPlace = successors.find((last) => successors.every(({ id }) => descendsFrom(last, id)));
    const likeliest = isOwnBackup ? own : (lastInPlace ?? maker);
    if (!rivals.some((rival) => addsTo(likeliest, rival))) return likeliest;
    throw askAmong(
      [...new Set(rivals)],
      'This backup has more than one history, as happens after a copy or a move.',
    );
  }

  const chosen = wantedId === undefined ? decide() : choices.get(wantedId);
  if (!chosen) throw askAmong(all, `This backup has no history ${wantedId}.`);

  // Anything but the installation's own past is a break, so that undoing the restore can choose again.
  if (chosen === own && followsBackup(own)) {
    const next = own.record ? continueAt(here, own.record) : beginHistory(here, { ...own, inPlace: true });
    return { chosen, next };
  }
  return {
    chosen,
    next: beginHistory(here, { ...(followsBackup(chosen) ? chosen : maker), inPlace: false }),
  };
}
