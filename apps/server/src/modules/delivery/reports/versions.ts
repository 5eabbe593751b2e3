import type { Report } from '../../../generated/prisma/client.ts';
import type { Subject } from '../../../platform/access/targets.ts';
import type { Scope } from '../../../platform/db/scope.ts';

export type Version = Omit<Report, 'snapshot'>;

export function targetIdOf({ engagementId, candidateId }: Subject): string {
  return candidateId ?? engagementId;
}

/** A function that gives each of these targets' versions, newest first. */
export async function loadVersions(
  { db }: Scope,
  targetIds: string[],
): Promise<(targetId: string) => Version[]> {
  const rows = await db.report.findMany({
    where: { targetId: { in: targetIds } },
    omit: { snapshot: true },
    orderBy: { version: 'desc' },
  });
  const byTarget = new Map<string, Version[]>();
  for (const row of rows) byTarget.set(row.targetId, [...(byTarget.get(row.targetId) ?? []), row]);
  return (targetId) => byTarget.get(targetId) ?? [];
}

/** Whether this differs from what the recipient has, or is about to get. */
export function isDue(fingerprint: string, versions: Version[]): boolean {
  const standing = versions.find(({ status }) => status === 'released' || status === 'rendering');
  return standing?.fingerprint !== fingerprint;
}
