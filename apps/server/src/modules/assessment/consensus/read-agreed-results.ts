import type { ReportCandidate, ReportSnapshot } from '@postern/contract/reports';
import type { Subject } from '../../../platform/access/targets.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { readPlan } from '../plan/read-plan.ts';

export interface AgreedResults extends Pick<ReportSnapshot, 'scale' | 'competencies'> {
  candidates: Omit<ReportCandidate, 'notes'>[];
}

/** What a report may say: the candidates with a complete, agreed result, and no assessor's score or evidence. */
export async function readAgreedResults(
  scope: Scope,
  { engagementId, candidateId }: Subject,
): Promise<AgreedResults> {
  const plan = await readPlan(scope, engagementId);
  if (!plan) return { scale: [], competencies: [], candidates: [] };
  const agreed = await scope.db.consensus.findMany({
    where: { engagementId, candidateId: candidateId ?? undefined, agreedAt: { not: null } },
    include: { candidate: true, scores: { orderBy: { competency: { position: 'asc' } } } },
    orderBy: { candidateId: 'asc' },
  });
  return {
    scale: plan.scale,
    competencies: plan.competencies.map(({ name, description }) => ({ name, description })),
    candidates: agreed
      // A competency may have been added since.
      .filter(({ scores }) => scores.length === plan.competencies.length)
      .map(({ candidate, summary, scores }) => ({
        id: candidate.id,
        name: candidate.name,
        summary,
        results: scores.map(({ score, comment }) => ({ score, comment })),
      })),
  };
}
