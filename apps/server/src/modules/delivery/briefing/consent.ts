import { briefingFailures } from '@postern/contract/briefing';
import type { Consent } from '../../../generated/prisma/client.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { lockEngagement } from '../../engagements/index.ts';
import { latestConsent, type OneCandidate, readDesk } from './read-desk.ts';
import { storeBriefing } from './save-briefing.ts';

async function append(
  scope: Scope,
  { engagementId, candidateId }: OneCandidate,
  record: Pick<Consent, 'isGiven' | 'wording' | 'byStaff'> & { at?: Date },
): Promise<void> {
  const position = ((await latestConsent(scope, candidateId))?.position ?? 0) + 1;
  await scope.db.consent.create({
    data: { workspaceId: scope.workspaceId, engagementId, candidateId, position, ...record },
  });
}

/** Gives or withdraws. `wording` is what the candidate, or staff who enter it for them, had before them. */
export function recordConsent(
  scope: Scope,
  { engagementId, candidateId }: OneCandidate,
  { isGiven, wording }: { isGiven: boolean; wording?: string },
): Promise<void> {
  const candidate = { engagementId, candidateId };
  return scope.transact(async (scope) => {
    // A dossier is paid for under this lock too, so none is sold past a withdrawal.
    await lockEngagement(scope, engagementId);
    const { consent } = await readDesk(scope, candidate);
    if (!consent) throw new Refusal(briefingFailures.consent_not_asked);
    if (consent.latest?.isGiven === isGiven) return;
    if (wording !== undefined && wording !== consent.wording)
      throw new Refusal(briefingFailures.consent_reworded);
    const byStaff = scope.actorId !== null;
    await append(scope, candidate, { isGiven, wording: isGiven ? consent.wording : '', byStaff });
    await recordAudit(
      scope,
      isGiven ? 'candidate.consent_given' : 'candidate.consent_withdrawn',
      candidateId,
      candidate,
    );
  });
}

/** For a restore. A consent that the backup has from after the withdrawal stands. */
export async function withdrawAgain(scope: Scope, candidateId: string, at: Date): Promise<void> {
  const candidate = await scope.db.candidate.findUnique({ where: { id: candidateId } });
  const latest = await latestConsent(scope, candidateId);
  if (!candidate || (latest && (!latest.isGiven || latest.at > at))) return;
  const { engagementId } = candidate;
  // Withdrawals are looked for only where there is a briefing.
  await storeBriefing(scope, engagementId, {});
  await append(scope, { engagementId, candidateId }, { isGiven: false, wording: '', byStaff: false, at });
}
