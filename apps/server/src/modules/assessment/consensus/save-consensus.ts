import { consensusFailures, type SaveConsensusInput } from '@postern/contract/consensus';
import { planFailures } from '@postern/contract/plan';
import { ratingFailures } from '@postern/contract/ratings';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { markColumns } from '../plan/marks.ts';
import { withLockedPlan } from '../plan/read-plan.ts';
import { engagementIdOf } from '../ratings/open-sheet.ts';
import { stillToRate } from '../ratings/still-to-rate.ts';
import { dropOutdatedTexts } from '../texts/stored-texts.ts';

export async function saveConsensus(scope: Scope, input: SaveConsensusInput): Promise<{ version: number }> {
  const { candidateId, summary, companySummary, recommendation } = input;
  const subject = { engagementId: await engagementIdOf(scope, candidateId), candidateId };
  return withLockedPlan(scope, subject.engagementId, async (scope, plan) => {
    const { db, workspaceId } = scope;
    if ((await stillToRate(scope, subject)).size > 0) throw new Refusal(ratingFailures.ratings_hidden);
    const stored = await db.consensus.findUnique({ where: { candidateId } });
    if ((stored?.version ?? 0) !== input.version) throw new Refusal(consensusFailures.consensus_changed);
    if (!input.scores.every(({ competencyId }) => plan.competencies.some(({ id }) => id === competencyId))) {
      throw new Refusal(planFailures.plan_changed);
    }

    const scores = plan.competencies.map(({ id }) => {
      const { score = null, comment = '' } = input.scores.find((row) => row.competencyId === id) ?? {};
      return { workspaceId, ...subject, competencyId: id, ...markColumns(plan, score), comment };
    });
    const agreedAt = stored?.agreedAt ?? (input.agree ? new Date() : null);
    if (agreedAt && scores.some(({ score, notObserved }) => score === null && !notObserved)) {
      throw new Refusal(consensusFailures.consensus_incomplete);
    }

    const data = { summary, companySummary, recommendation, agreedAt, version: input.version + 1 };
    await db.consensus.upsert({
      where: { candidateId },
      create: { workspaceId, ...subject, ...data },
      update: data,
    });
    await db.agreedScore.deleteMany({ where: { candidateId } });
    await db.agreedScore.createMany({ data: scores });
    await dropOutdatedTexts(scope, candidateId);
    const action = agreedAt ? 'candidate.result_agreed' : 'candidate.result_drafted';
    await recordAudit(scope, action, candidateId, { version: data.version });
    return data;
  });
}
