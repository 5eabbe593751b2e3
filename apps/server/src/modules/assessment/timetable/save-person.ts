import type { SavePersonInput } from '@postern/contract/timetable';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { type Changed, changeTimetable, refuseUnknown } from './change-timetable.ts';

/** Skips whoever is not there, as after a restore. */
export async function addAcquaintances(
  { db, workspaceId }: Scope,
  assignmentId: string,
  { knows }: { knows: string[] },
): Promise<void> {
  const assignment = await db.assignment.findUnique({ where: { id: assignmentId } });
  if (!assignment) return;
  const { engagementId } = assignment;
  const candidates = await db.candidate.findMany({ where: { engagementId, id: { in: knows } } });
  await db.acquaintance.createMany({
    data: candidates.map(({ id }) => ({ workspaceId, engagementId, assignmentId, candidateId: id })),
    skipDuplicates: true,
  });
}

export function savePerson(scope: Scope, input: SavePersonInput): Changed {
  const { engagementId, personId, absences } = input;
  return changeTimetable(scope, input, async (scope, { candidates, assessors }) => {
    const { db, workspaceId } = scope;
    refuseUnknown([personId], input.knows?.length ? assessors : [...candidates, ...assessors]);
    refuseUnknown(input.knows ?? [], candidates);
    const assessor = assessors.find(({ id }) => id === personId);
    const person = assessor ? { assignmentId: personId } : { candidateId: personId };
    await db.absence.deleteMany({ where: { engagementId, ...person } });
    await db.absence.createMany({
      data: absences.map((absence) => ({ workspaceId, engagementId, ...person, ...absence })),
    });
    if (!assessor) return recordAudit(scope, 'candidate.availability_saved', personId);

    const { knows = assessor.knows } = input;
    await db.acquaintance.deleteMany({ where: { assignmentId: personId } });
    await addAcquaintances(scope, personId, { knows });
    await recordAudit(scope, 'assignment.availability_saved', personId, { knows });
  });
}
