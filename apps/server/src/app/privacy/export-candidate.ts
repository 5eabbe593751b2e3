import { reportSnapshot } from '@postern/contract/reports';
import type { Report } from '../../generated/prisma/client.ts';
import { readCandidateAssessment } from '../../modules/assessment/consensus/read-candidate-assessment.ts';
import { ensurePdf } from '../../modules/delivery/reports/report-pdf.ts';
import { recordAudit } from '../../platform/audit/record-audit.ts';
import type { Scope } from '../../platform/db/scope.ts';
import { historyOf, type PersonalData } from '../../platform/files/personal-data.ts';

const PLACE = { workspaceId: true, engagementId: true, candidateId: true } as const;

const HELD_ABOUT_CANDIDATE = {
  engagement: { select: { title: true, companyName: true, closedAt: true } },
  notes: { omit: { ...PLACE, authorId: true } },
  documents: { omit: PLACE },
  links: {
    omit: { ...PLACE, targetId: true, tokenHash: true, contactKey: true },
    include: { invitation: { select: { status: true, problem: true, updatedAt: true } } },
  },
} as const;

// A company's report also speaks of the other candidates.
function partIn({ audience, version, status, createdAt, snapshot }: Report, candidateId: string): object[] {
  const { scale, competencies, candidates } = reportSnapshot.parse(snapshot);
  return candidates
    .filter(({ id }) => id === candidateId)
    .map((entry) => ({ audience, version, status, createdAt, scale, competencies, entry }));
}

export async function exportCandidate(scope: Scope, candidateId: string): Promise<PersonalData> {
  const { workspaceId, engagementId, ...candidate } = await scope.db.candidate.findUniqueOrThrow({
    where: { id: candidateId },
    include: HELD_ABOUT_CANDIDATE,
  });
  const { sheets, consensus } = await readCandidateAssessment(scope, candidateId);
  const reports = await scope.db.report.findMany({
    where: { targetId: { in: [candidateId, engagementId] } },
    orderBy: { id: 'asc' },
  });
  const ownReports = reports.filter((report) => report.candidateId === candidateId);
  const pdfs = await Promise.all(ownReports.map(({ id }) => ensurePdf(scope, id)));
  const { notes, documents, links } = candidate;
  const ids = [candidate, ...notes, ...documents, ...links, ...ownReports].map(({ id }) => id);

  const files = [...documents, ...pdfs.filter((pdf) => pdf !== undefined)];
  await recordAudit(scope, 'candidate.exported', candidateId, { files: files.length });
  const data = {
    format: 1,
    exportedAt: new Date(),
    candidate,
    ratingSheets: sheets.map(({ submittedAt, ratings }) => ({ submittedAt, ratings })),
    consensus,
    reports: reports.flatMap((report) => partIn(report, candidateId)),
    history: await historyOf(scope, ids),
  };
  return { data, files };
}
