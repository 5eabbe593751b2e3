import { recordAudit } from '../../platform/audit/record-audit.ts';
import type { Scope } from '../../platform/db/scope.ts';
import type { FileRef, PersonalData } from '../../platform/files/personal-data.ts';
import { historyOf } from '../../platform/files/personal-data.ts';
export async function exportCandidate(scope: Scope, candidateId: string): Promise<PersonalData> {
  const { workspaceId, engagementId, ...candidate } = await scope.db.candidate.findUniqueOrThrow({
    where: { id: candidateId },
    include: { engagement: { select: { title: true, companyName: true, closedAt: true } } },
  });
  const data = { format: 1, exportedAt: new Date(), candidate };
  const ids = [candidateId];
  const files: FileRef[] = [];
  for (const feature of scope.features) {
    const part = await feature.exportCandidate?.(scope, { engagementId, candidateId });
    Object.assign(candidate, part?.own);
    Object.assign(data, part?.sections);
    ids.push(...(part?.ids ?? []));
    files.push(...(part?.files ?? []));
  }

  await recordAudit(scope, 'candidate.exported', candidateId, { files: files.length });
  return { data: { ...data, history: await historyOf(scope, ids) }, files };
}
