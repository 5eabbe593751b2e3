import { ratingFailures } from '@postern/contract/ratings';
import { toPlainText } from '@postern/contract/rich-text';
import { commentKey, type SaveTextsInput, textFailures } from '@postern/contract/texts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import { nextVersion } from '../../../platform/db/next-version.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { withLockedPlan } from '../plan/read-plan.ts';
import { engagementIdOf } from '../ratings/open-sheet.ts';
import { stillToRate } from '../ratings/still-to-rate.ts';
import { findStoredTexts, stillFormatted } from './stored-texts.ts';

/** Changes the given texts, and with them their plain forms and the result's version. */
export async function saveTexts(scope: Scope, input: SaveTextsInput): Promise<{ version: number }> {
  const { candidateId } = input;
  const subject = { engagementId: await engagementIdOf(scope, candidateId), candidateId };
  return withLockedPlan(scope, subject.engagementId, async (scope) => {
    const { db, workspaceId } = scope;
    if ((await stillToRate(scope, subject)).size > 0) throw new Refusal(ratingFailures.ratings_hidden);
    const stored = await findStoredTexts(scope, candidateId);
    if (!stored) throw new Refusal(textFailures.result_not_saved);
    const version = nextVersion(stored, input.version);
    const texts = { ...stillFormatted(stored), ...input.texts };

    for (const [competencyId, text] of Object.entries(input.comments)) {
      // A new row would make a result look complete that has no score for this competency.
      const { count } = await db.agreedScore.updateMany({
        where: { candidateId, competencyId },
        data: { comment: toPlainText(text) },
      });
      if (count === 0) throw new Refusal(textFailures.result_not_saved);
      Object.assign(texts, { [commentKey(competencyId)]: text });
    }
    const { summary, companySummary } = input.texts;
    await db.consensus.update({
      where: { candidateId },
      data: {
        version,
        summary: summary && toPlainText(summary),
        companySummary: companySummary && toPlainText(companySummary),
      },
    });
    await db.resultTexts.upsert({
      where: { candidateId },
      create: { workspaceId, ...subject, texts },
      update: { texts },
    });
    await recordAudit(scope, 'candidate.texts_written', candidateId, { version });
    return { version };
  });
}
