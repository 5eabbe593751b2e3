import { approvalFailures } from '@postern/contract/approvals';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { findCurrent } from './find-current.ts';
import { isApprovalRequired } from './rule.ts';

interface Version {
  targetId: string;
  fingerprint: string;
}

async function onlyApproved<Item extends Version>(scope: Scope, versions: Item[]): Promise<Item[]> {
  if (!(await isApprovalRequired(scope))) return versions;
  const approvals = await scope.db.approval.findMany({
    where: { targetId: { in: versions.map(({ targetId }) => targetId) }, status: 'approved' },
  });
  const approved = new Map(approvals.map(({ targetId, fingerprint }) => [targetId, fingerprint]));
  return versions.filter(({ targetId, fingerprint }) => approved.get(targetId) === fingerprint);
}

/** The check that every release passes, under the engagement's lock: gives those of the versions that may go out. */
export async function admitVersions<Item extends Version>(scope: Scope, versions: Item[]): Promise<Item[]> {
  const admitted = await onlyApproved(scope, versions);
  await scope.db.approval.updateMany({
    where: { targetId: { in: admitted.map(({ targetId }) => targetId) } },
    data: { isReleased: true },
  });
  return admitted;
}

/** After a withdrawal, the approval under which the report went out must not let it out again. */
export function endUsedApproval({ db }: Scope, targetId: string): Promise<unknown> {
  return db.approval.deleteMany({ where: { targetId, isReleased: true } });
}

export async function refuseUnapproved(scope: Scope, version: Version): Promise<void> {
  if ((await onlyApproved(scope, [version])).length === 0) {
    throw new Refusal(approvalFailures.approval_missing);
  }
}

/** Foresees which of the targets `admitVersions` would let through, mostly without making their drafts. */
export async function keepReleasable<Item extends { targetId: string }>(
  scope: Scope,
  engagementId: string,
  targets: Item[],
): Promise<Item[]> {
  if (!(await isApprovalRequired(scope))) return targets;
  const asked = new Set(targets.map(({ targetId }) => targetId));
  const approvals = await scope.db.approval.findMany({ where: { engagementId, status: 'approved' } });
  const current = await findCurrent(
    scope,
    engagementId,
    approvals.filter(({ targetId }) => asked.has(targetId)),
  );
  return targets.filter(({ targetId }) => current.has(targetId));
}
