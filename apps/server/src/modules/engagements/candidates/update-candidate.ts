import type { UpdateCandidateInput } from '@postern/contract/candidates';
import type { Subject } from '../../../platform/access/targets.ts';
import { fieldsOf, recordAudit } from '../../../platform/audit/record-audit.ts';
import { nextVersion } from '../../../platform/db/next-version.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { lockEngagement } from '../engagements/lock-engagement.ts';

export function updateCandidate(
  scope: Scope,
  { engagementId }: Subject,
  input: UpdateCandidateInput,
): Promise<void> {
  return scope.transact(async (scope) => {
    // Sending an invitation takes this lock too, before it makes its link work.
    await lockEngagement(scope, engagementId);
    const { candidateId, ...changes } = input;
    await changeCandidate(
      scope,
      await scope.db.candidate.findUniqueOrThrow({ where: { id: candidateId } }),
      changes,
    );
  });
}

/** For a candidate who was read under their engagement's lock. */
export async function changeCandidate(
  scope: Scope,
  before: { id: string; engagementId: string; email: string | null; version: number },
  { keepLink, version, ...changes }: Omit<UpdateCandidateInput, 'candidateId'>,
): Promise<void> {
  const { id, engagementId } = before;
  const after = await scope.db.candidate.update({
    where: { id },
    data: { ...changes, version: nextVersion(before, version) },
  });
  await recordAudit(scope, 'candidate.updated', id, fieldsOf(changes));
  const isReaddressed = before.email !== null && after.email !== before.email;
  const endsLink = keepLink === undefined ? isReaddressed : !keepLink;
  if (!endsLink) return;
  for (const feature of scope.features)
    await feature.onCandidateReaddressed?.(scope, { engagementId, candidateId: id });
}
