import { type EraseCandidateInput, type ErasedCounts, privacyFailures } from '@postern/contract/privacy';
import { refuseIfHeld, refuseUnseenLosses, removeCandidates } from '../../modules/engagements/index.ts';
import { recordAudit } from '../../platform/audit/record-audit.ts';
import type { Scope } from '../../platform/db/scope.ts';
import { Refusal } from '../../platform/refusal.ts';

function comparable(name: string): string {
  return name.normalize().replace(/\s+/g, ' ').toLowerCase();
}

export function eraseCandidate(
  scope: Scope,
  { candidateId, confirmName, lossesKey }: EraseCandidateInput,
): Promise<ErasedCounts> {
  return scope.transact(async (scope) => {
    const { engagementId, name } = await scope.db.candidate.findUniqueOrThrow({ where: { id: candidateId } });
    if (comparable(confirmName) !== comparable(name))
      throw new Refusal(privacyFailures.confirmation_mismatch);
    await refuseIfHeld(scope, engagementId);
    await refuseUnseenLosses(scope, { engagementId, candidateId }, lossesKey);
    const { counts } = await removeCandidates(scope, { engagementId, candidateId });
    await recordAudit(scope, 'candidate.erased', candidateId, { engagementId, ...counts });
    return counts;
  });
}
