import type { Audience } from '@postern/contract/common';
import type { RichText } from '@postern/contract/rich-text';
import { commentKey, READERS, type TextSection } from '@postern/contract/texts';
import type { Scope } from '../../../platform/db/scope.ts';
import { findStoredTexts, textsOf } from './stored-texts.ts';

/** `comments` has one for each competency, in the plan's order. */
export type AudienceTexts = Record<TextSection, RichText> & { comments: RichText[] };

/** What one audience may read of a result's texts. The others are empty. Calls made together share a statement. */
export async function readResultTexts(
  scope: Scope,
  candidateId: string,
  audience: Audience,
): Promise<AudienceTexts> {
  const stored = await findStoredTexts(scope, candidateId);
  const all = stored ? textsOf(stored) : {};
  const read = (section: TextSection): RichText =>
    (READERS[section].includes(audience) && all[section]) || [];
  const companySummary = read('companySummary');
  return {
    summary: companySummary.length === 0 ? (all.summary ?? []) : [],
    companySummary,
    strengths: read('strengths'),
    risks: read('risks'),
    nextSteps: read('nextSteps'),
    comments: stored?.scores.map(({ competencyId }) => all[commentKey(competencyId)] ?? []) ?? [],
  };
}
