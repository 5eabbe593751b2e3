import { randomUUID } from 'node:crypto';
import {
  type Entry,
  MAX_ENTRIES,
  type RemoveEntryInput,
  type SaveEntryInput,
  type SaveVenueInput,
  type Sitting,
  type Timetable,
  type TimetableChange,
  timetableFailures,
  type Venue,
} from '@postern/contract/timetable';
import { Prisma } from '../../../generated/prisma/client.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import { nextVersion } from '../../../platform/db/next-version.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { withLockedPlan } from '../plan/read-plan.ts';
import { closeFinishedSheets } from '../ratings/close-finished-sheets.ts';
import { readTimetable } from './read-timetable.ts';

export type Changed = Promise<{ version: number }>;
export type SetUpTimetable = Timetable & { venue: Venue };

/** A change ends a proposal that is being worked out, since that no longer fits. */
function afterChange(stored: { version: number; isRunning: boolean }, read: number | undefined) {
  const outcome = stored.isRunning ? { kind: 'outdated' } : Prisma.DbNull;
  return { version: nextVersion(stored, read), runId: null, progress: 0, outcome };
}

/** Runs `work` on the timetable as it was before this change, which no other overlaps. */
export function changeTimetable(
  scope: Scope,
  { engagementId, version: read }: TimetableChange,
  work: (scope: Scope, timetable: SetUpTimetable) => Promise<unknown>,
): Changed {
  return withLockedPlan(scope, engagementId, async (scope) => {
    const { venue, ...timetable } = await readTimetable(scope, engagementId);
    if (!venue) throw new Refusal(timetableFailures.no_timetable);
    const data = afterChange({ version: timetable.version, isRunning: timetable.progress !== null }, read);
    await scope.db.timetable.update({ where: { engagementId }, data });
    await work(scope, { ...timetable, venue });
    await closeFinishedSheets(scope, engagementId);
    return { version: data.version };
  });
}

export function refuseUnknown(ids: string[], known: { id: string }[]): void {
  if (!ids.every((id) => known.some((one) => one.id === id)))
    throw new Refusal(timetableFailures.not_in_timetable);
}

export async function addEntries(
  { db, workspaceId }: Scope,
  engagementId: string,
  sittings: (Sitting & Partial<Entry>)[],
): Promise<void> {
  const place = { workspaceId, engagementId };
  const entries = sittings.map((sitting) => ({ ...sitting, id: sitting.id ?? randomUUID() }));
  await db.timetableEntry.createMany({
    data: entries.map(({ candidateIds: _seats, assessorIds: _observers, ...row }) => ({ ...place, ...row })),
  });
  await db.timetableSeat.createMany({
    data: entries.flatMap(({ id: entryId, candidateIds }) =>
      candidateIds.map((candidateId) => ({ ...place, entryId, candidateId })),
    ),
  });
  await db.timetableObserver.createMany({
    data: entries.flatMap(({ id: entryId, assessorIds }) =>
      assessorIds.map((assignmentId) => ({ ...place, entryId, assignmentId })),
    ),
  });
}

export function saveVenue(scope: Scope, { engagementId, version: read, ...venue }: SaveVenueInput): Changed {
  return withLockedPlan(scope, engagementId, async (scope) => {
    const { db, workspaceId } = scope;
    const row = await db.timetable.findUnique({ where: { engagementId } });
    const { version, ...idle } = afterChange({ version: row?.version ?? 0, isRunning: !!row?.runId }, read);
    const days = venue.days.toSorted((one, other) => one.date.localeCompare(other.date));
    const data = { ...idle, version, venue: { ...venue, days } };
    if (row) await db.timetable.update({ where: { engagementId }, data });
    else await db.timetable.create({ data: { ...data, workspaceId, engagementId } });
    await recordAudit(scope, 'engagement.venue_saved', engagementId);
    return { version };
  });
}

/** An entry that clashes is saved too: staff often need two moves to get from one good timetable to another. */
export function saveEntry(scope: Scope, input: SaveEntryInput): Changed {
  const { engagementId, version: _read, entryId, ...entry } = input;
  return changeTimetable(scope, input, async (scope, timetable) => {
    refuseUnknown([entry.exerciseId], timetable.exercises);
    refuseUnknown([entry.roomId], timetable.venue.rooms);
    refuseUnknown(entry.candidateIds, timetable.candidates);
    refuseUnknown(entry.assessorIds, timetable.assessors);
    if (entryId) {
      refuseUnknown([entryId], timetable.entries);
      await scope.db.timetableEntry.delete({ where: { id: entryId } });
    } else if (timetable.entries.length >= MAX_ENTRIES)
      throw new Refusal(timetableFailures.timetable_too_large);
    await addEntries(scope, engagementId, [{ ...entry, id: entryId }]);
    await recordAudit(scope, 'engagement.sitting_saved', engagementId);
  });
}

export function removeEntry(scope: Scope, input: RemoveEntryInput): Changed {
  return changeTimetable(scope, input, async (scope, { entries }) => {
    refuseUnknown([input.entryId], entries);
    await scope.db.timetableEntry.delete({ where: { id: input.entryId } });
    await recordAudit(scope, 'engagement.sitting_removed', input.engagementId);
  });
}

/** Days, rooms and what is known about people stay. */
export function clearTimetable(scope: Scope, input: TimetableChange): Changed {
  return changeTimetable(scope, input, async (scope) => {
    await scope.db.timetableEntry.deleteMany({ where: { engagementId: input.engagementId } });
    await recordAudit(scope, 'engagement.timetable_cleared', input.engagementId);
  });
}
