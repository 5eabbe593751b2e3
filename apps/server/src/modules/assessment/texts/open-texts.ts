import { commentKey, type ResultTexts } from '@postern/contract/texts';
import type { Scope } from '../../../platform/db/scope.ts';
import { stillToRate } from '../ratings/still-to-rate.ts';
import { loadDrafts } from '../text-blocks/load-drafts.ts';
import { findStoredTexts, textsOf } from './stored-texts.ts';

/** All that the editor shows. */
export async function openTexts(scope: Scope, candidateId: string): Promise<ResultTexts> {
  const stored = await findStoredTexts(scope, candidateId);
  if (!stored) return null;
  if ((await stillToRate(scope, { engagementId: stored.engagementId, candidateId })).size > 0) return null;

  const candidate = await scope.db.candidate.findUniqueOrThrow({
    where: { id: candidateId },
    include: { engagement: true },
  });
  const language = candidate.language ?? candidate.engagement.language;
  const draftFor = await loadDrafts(scope, { name: candidate.name, language }, stored.scores);
  const drafts = stored.scores.flatMap((row) => {
    const draft = draftFor(row);
    return draft ? [[commentKey(row.competencyId), draft]] : [];
  });
  return {
    version: stored.version,
    language,
    companyLanguage: candidate.engagement.language,
    texts: textsOf(stored),
    drafts: Object.fromEntries(drafts),
  };
}
