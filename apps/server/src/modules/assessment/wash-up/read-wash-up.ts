import type { Plan } from '@postern/contract/plan';
import { totalsOf } from '@postern/contract/totals';
import type { Standing, WashUp } from '@postern/contract/wash-up';
import { atLeast } from '@postern/guards';
import type { Prisma } from '../../../generated/prisma/client.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import type { AssessorGrant } from '../assessors/grant.ts';
import { ownCandidates } from '../assessors/own-candidates.ts';
import { markOf } from '../plan/marks.ts';
import { readPlan } from '../plan/read-plan.ts';
import { stillToRate } from '../ratings/still-to-rate.ts';

async function readStandings(
  scope: Scope,
  engagementId: string,
  { competencies }: Plan,
  among: Prisma.CandidateWhereInput,
): Promise<Standing[]> {
  const hidden = await stillToRate(scope, { engagementId, candidateId: null });
  const candidates = await scope.db.candidate.findMany({
    where: { engagementId, AND: among },
    select: {
      id: true,
      name: true,
      consensus: {
        select: {
          agreedAt: true,
          recommendation: true,
          scores: { select: { competencyId: true, score: true, notObserved: true } },
        },
      },
    },
    orderBy: { id: 'asc' },
  });
  const late = await scope.db.rating.findMany({
    where: { engagementId, lateAt: { not: null } },
    select: { sheet: { select: { candidateId: true } } },
  });
  return candidates.map(({ id, name, consensus }) => {
    const isHidden = hidden.has(id);
    const shown = isHidden ? null : consensus;
    const scores = competencies.map((competency) => {
      const row = shown?.scores.find(({ competencyId }) => competencyId === competency.id);
      return row ? markOf(row) : null;
    });
    return {
      id,
      name,
      isHidden,
      agreed: Boolean(consensus?.agreedAt) && consensus?.scores.length === competencies.length,
      scores,
      ...totalsOf(competencies, scores),
      recommendation: shown?.recommendation ?? null,
      lateRatings: late.filter(({ sheet }) => sheet.candidateId === id).length,
    };
  });
}

export async function readWashUp(
  scope: Scope,
  engagementId: string,
  { level, assignment }: AssessorGrant,
): Promise<WashUp> {
  const { db, workspaceId } = scope;
  const { title } = await db.engagement.findUniqueOrThrow({ where: { id: engagementId } });
  const plan = await readPlan(scope, engagementId);
  const isPlainAssessor = !level && assignment && !assignment.isModerator;
  const among = isPlainAssessor ? await ownCandidates(scope, assignment) : {};
  const candidates = plan ? await readStandings(scope, engagementId, plan, among) : [];
  const current = await db.washUp.findUnique({ where: { engagementId } });
  const candidateId = candidates.find(({ id }) => id === current?.candidateId)?.id ?? null;
  const writes = level !== null && atLeast(level, 'write');
  const leads = writes || Boolean(assignment?.isModerator);
  return {
    workspaceId,
    title,
    plan,
    caller: { leads, isAssigned: assignment !== null, reads: level !== null, writes },
    candidateId,
    isElsewhere: current !== null && candidateId === null,
    candidates,
  };
}
