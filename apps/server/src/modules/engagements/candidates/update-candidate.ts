import type { UpdateCandidateInput } from '@postern/contract/candidates';
import type { Candidate } from '../../../generated/prisma/client.ts';
import type { Subject } from '../../../platform/access/targets.ts';
import { fieldsOf, recordAudits } from '../../../platform/audit/record-audit.ts';
import { nextVersion } from '../../../platform/db/next-version.ts';
import { refuseTakenId } from '../../../platform/db/outside-ids.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { lockEngagement } from '../engagements/lock-engagement.ts';

interface CandidateEdit extends Pick<UpdateCandidateInput, 'keepLink' | 'version'> {
  before: Candidate;
  changes: Pick<
    UpdateCandidateInput,
    'name' | 'email' | 'language' | 'position' | 'department' | 'externalId'
  >;
}

export function updateCandidate(
  scope: Scope,
  { engagementId }: Subject,
  { candidateId, keepLink, version, ...changes }: UpdateCandidateInput,
): Promise<void> {
  return scope.transact(async (scope) => {
    // Sending an invitation takes this lock too, before it makes its link work.
    await lockEngagement(scope, engagementId);
    const before = await scope.db.candidate.findUniqueOrThrow({ where: { id: candidateId } });
    await changeCandidates(scope, [{ before, changes, keepLink, version }]);
  });
}

/** For candidates who were read under their engagement's lock. */
export async function changeCandidates(scope: Scope, edits: CandidateEdit[]): Promise<void> {
  const entries = edits.map(({ before, changes }) => ({ targetId: before.id, details: fieldsOf(changes) }));
  await recordAudits(scope, 'candidate.updated', entries);
  for (const { before, changes, keepLink, version } of edits) {
    const { id, engagementId, email } = before;
    await scope.db.candidate
      .updateMany({
        where: { id },
        data: { ...changes, version: nextVersion(before, version) },
      })
      .catch(refuseTakenId);
    const isReaddressed = email !== null && changes.email !== undefined && changes.email !== email;
    const keepsLink = keepLink ?? !isReaddressed;
    if (keepsLink && !isReaddressed) continue;
    for (const feature of scope.features)
      await feature.onCandidateReaddressed?.(scope, { engagementId, candidateId: id }, { keepsLink });
  }
}
