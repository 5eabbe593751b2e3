import type { Consensus } from '@postern/contract/consensus';
import { totalsOf } from '@postern/contract/totals';
import type { Scope } from '../../../platform/db/scope.ts';
import { markOf } from '../plan/marks.ts';
import { readPlan } from '../plan/read-plan.ts';
import { engagementIdOf } from '../ratings/open-sheet.ts';
import { readOriginals } from '../ratings/read-originals.ts';
import { readProgress } from '../ratings/read-progress.ts';
import { stillToRate } from '../ratings/still-to-rate.ts';
import { compareRatings } from './compare-ratings.ts';

export async function readConsensus(scope: Scope, candidateId: string): Promise<Consensus> {
  const engagementId = await engagementIdOf(scope, candidateId);
  const subject = { engagementId, candidateId };
  const plan = await readPlan(scope, engagementId);
  const [progress] = await readProgress(scope, engagementId, { where: { id: candidateId } });
  const assessors = progress?.assessors ?? [];
  if (!plan || (await stillToRate(scope, subject)).size > 0) return { plan, assessors, result: null };

  const stored = await scope.db.consensus.findUnique({ where: { candidateId }, include: { scores: true } });
  const submitted = await readOriginals(scope, subject);
  const competencies = plan.competencies.map(({ id }) => {
    const inCompetency = (row: { competencyId: string }): boolean => row.competencyId === id;
    const originals = submitted.filter(inCompetency);
    const exerciseIds = plan.cells.filter(inCompetency).map(({ exerciseId }) => exerciseId);
    const agreed = stored?.scores.find(inCompetency);
    return {
      competencyId: id,
      originals,
      ...compareRatings(originals, exerciseIds, plan.scale.length),
      score: agreed ? markOf(agreed) : null,
      comment: agreed?.comment ?? '',
    };
  });
  const { version = 0, summary = '', companySummary = '', recommendation = null } = stored ?? {};
  const agreedAt = progress?.agreed && stored ? stored.agreedAt : null;
  const totals = totalsOf(
    plan.competencies,
    competencies.map(({ score }) => score),
  );
  const texts = { summary, companySummary, recommendation };
  return { plan, assessors, result: { version, agreedAt, competencies, ...texts, ...totals } };
}
