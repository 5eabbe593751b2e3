import { type day, type ExerciseSheet, MAX_DAY_CANDIDATES } from '@postern/contract/day';
import type { z } from 'zod';
import type { Prisma } from '../../../generated/prisma/client.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { ownCandidates } from '../assessors/own-candidates.ts';
import { readPlan } from '../plan/read-plan.ts';
import { toRating } from '../ratings/read-own-sheet.ts';
import { readRoster } from '../ratings/roster.ts';
import { readAssessorEntries } from '../timetable/personal-entries.ts';

const SHEET = { ratings: { include: { cell: true } }, notepads: true } as const;

type Sheet = Prisma.RatingSheetGetPayload<{ include: typeof SHEET }>;

function byExercise({ candidateId, ratings, notepads }: Sheet): ExerciseSheet[] {
  const begun = [...ratings.map(({ cell }) => cell), ...notepads].map(({ exerciseId }) => exerciseId);
  return [...new Set(begun)].map((exerciseId) => {
    const own = ratings.filter(({ cell }) => cell.exerciseId === exerciseId);
    return {
      candidateId,
      exerciseId,
      isSubmitted: own.some(({ submittedAt }) => submittedAt),
      ratings: own.map(toRating),
      notepad: notepads.find((notepad) => notepad.exerciseId === exerciseId) ?? { text: '', version: 0 },
    };
  });
}

/** All that an assessor's screens need for one engagement, in one answer that their device can keep. */
export async function readDay(
  scope: Scope,
  engagementId: string,
  { assessorId, assignment }: { assessorId: string; assignment: { id: string; isModerator: boolean } | null },
): Promise<z.input<typeof day>> {
  const { db } = scope;
  const { title, companyName, workspace } = await db.engagement.findUniqueOrThrow({
    where: { id: engagementId },
    include: { workspace: { select: { timeZone: true } } },
  });
  const { hasTimetable, observedIds } = await readRoster(scope, engagementId);
  const entries = assignment ? await readAssessorEntries(scope, assignment.id) : [];
  const sittings = entries.map((entry) => ({ ...entry, candidateIds: entry.candidates.map(({ id }) => id) }));
  const candidates = await db.candidate.findMany({
    where: assignment ? await ownCandidates(scope, { ...assignment, engagementId }) : { engagementId },
    select: {
      id: true,
      name: true,
      consensus: { select: { agreedAt: true } },
      ratingSheets: { where: { assessorId }, include: SHEET },
    },
    orderBy: [{ name: 'asc' }, { id: 'asc' }],
    take: MAX_DAY_CANDIDATES,
  });
  const untimed = { startsAt: null, endsAt: null, room: '', candidateIds: candidates.map(({ id }) => id) };
  return {
    title,
    companyName,
    timeZone: workspace.timeZone,
    isModerator: assignment?.isModerator ?? false,
    hasTimetable,
    plan: await readPlan(scope, engagementId),
    slots: hasTimetable ? sittings : observedIds.map((id) => ({ ...untimed, id, exerciseId: id })),
    candidates: candidates.map(({ id, name, consensus, ratingSheets }) => ({
      id,
      name,
      isAgreed: Boolean(consensus?.agreedAt),
      hasAbstained: ratingSheets.some(({ state }) => state === 'abstained'),
    })),
    sheets: candidates.flatMap(({ ratingSheets }) => ratingSheets.flatMap(byExercise)),
  };
}
