import { recordAudits } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { enqueue } from '../../../platform/jobs/enqueue.ts';
import { lockEngagement } from '../../engagements/index.ts';
import { admitVersions } from '../approvals/gate.ts';
import type { Draft } from './draft-reports.ts';
import { renderReportJob } from './render-job.ts';
import { findStanding, type Standing, type Target } from './standings.ts';
import { isDue, loadVersions, targetIdOf } from './versions.ts';

/** Locks the engagement, and gives those of the targets whose drafts are still the same. */
export async function lockUnchanged(
  scope: Scope,
  engagementId: string,
  targets: Target[],
): Promise<Standing[]> {
  await lockEngagement(scope, engagementId);
  const present = await Promise.all(
    targets.map(({ targetId }) => findStanding(scope, engagementId, targetId)),
  );
  return present.flatMap((standing, at) =>
    standing && standing.basis === targets[at]?.basis ? standing : [],
  );
}

/**
 * Makes a version of each target's draft that says something new and lacks no approval, and returns how many. The
 * drafts are made before the transaction, to keep it short, and `lockUnchanged` vouches for the targets inside it.
 */
export async function freezeVersions(scope: Scope, targets: Target[], drafts: Draft[]): Promise<number> {
  const { db, workspaceId } = scope;
  const bases = new Map(targets.map(({ targetId, basis }) => [targetId, basis]));
  const versionsOf = await loadVersions(scope, [...bases.keys()]);
  const due = drafts.flatMap((draft) => {
    const targetId = targetIdOf(draft);
    const versions = versionsOf(targetId);
    if (!bases.has(targetId) || !isDue(draft.fingerprint, versions)) return [];
    return {
      ...draft,
      workspaceId,
      targetId,
      audience: draft.snapshot.audience,
      version: (versions.find(({ status }) => status !== 'failed')?.version ?? 0) + 1,
      draftBasis: bases.get(targetId),
      draftFingerprint: draft.fingerprint,
    };
  });
  const data = await admitVersions(scope, due);
  if (data.length === 0) return 0;

  // Nobody saw a version that failed, so its number is free again.
  await db.report.deleteMany({ where: { targetId: { in: data.map(targetIdOf) }, status: 'failed' } });
  const reports = await db.report.createManyAndReturn({
    data,
    select: { id: true, audience: true, targetId: true, version: true },
  });
  await recordAudits(
    scope,
    'report.released',
    reports.map(({ id, ...details }) => ({ targetId: id, details })),
  );
  await enqueue(
    scope,
    renderReportJob,
    reports.map(({ id, audience, targetId }) => ({ reportId: id, audience, targetId })),
  );
  return reports.length;
}
