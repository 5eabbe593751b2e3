import { reportSnapshot } from '@postern/contract/reports';
import type { Report } from '../../../generated/prisma/client.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import type { CandidateData } from '../../../platform/feature.ts';
import { ensurePdf } from './report-pdf.ts';

// A company's report also speaks of the other candidates.
function partIn({ audience, version, status, createdAt, snapshot }: Report, candidateId: string): object[] {
  const { scale, competencies, candidates } = reportSnapshot.parse(snapshot);
  return candidates
    .filter(({ id }) => id === candidateId)
    .map((entry) => ({ audience, version, status, createdAt, scale, competencies, entry }));
}

export async function exportReports(
  scope: Scope,
  { engagementId, candidateId }: { engagementId: string; candidateId: string },
): Promise<CandidateData> {
  const reports = await scope.db.report.findMany({
    where: { targetId: { in: [candidateId, engagementId] } },
    orderBy: { id: 'asc' },
  });
  const ids = reports.filter((report) => report.candidateId === candidateId).map(({ id }) => id);
  const pdfs = await Promise.all(ids.map((id) => ensurePdf(scope, id)));
  return {
    sections: { reports: reports.flatMap((report) => partIn(report, candidateId)) },
    files: pdfs.filter((pdf) => pdf !== undefined),
    ids,
  };
}
