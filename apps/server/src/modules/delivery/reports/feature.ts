import { recipientRef } from '@postern/contract/links';
import { z } from 'zod';
import { defineEvents } from '../../../platform/audit/events.ts';
import { FEW_IDS } from '../../../platform/audit/search.ts';
import type { Feature } from '../../../platform/feature.ts';
import { lossOf, lostWith, ofErased, SUBJECT_NAMES, subjectMatching } from '../../engagements/index.ts';
import { endUsedApproval } from '../approvals/gate.ts';
import { exportReports } from './export-reports.ts';
import { reportFileRoutes } from './file-routes.ts';
import { releaseReportsJob } from './release-job.ts';
import { removeCandidateFromReports } from './remove-candidate.ts';
import { renderReportJob } from './render-job.ts';
import { reportsRouter } from './router.ts';

const version = recipientRef.extend({ version: z.number() });

const events = defineEvents({
  'report.released': {
    en: 'released the report for {subject}',
    de: 'hat den Bericht für {subject} freigegeben',
    details: version,
    replay: null,
  },
  'report.withdrawn': {
    en: 'withdrew the report for {subject}',
    de: 'hat den Bericht für {subject} zurückgezogen',
    details: version,
    async replay(scope, id, { targetId }) {
      const where = { id, status: { not: 'withdrawn' } } as const;
      const { count } = await scope.db.report.updateMany({ where, data: { status: 'withdrawn' } });
      if (count > 0) await endUsedApproval(scope, targetId);
    },
  },
});

declare module '../../../platform/audit/events.ts' {
  interface EventSets {
    reports: typeof events;
  }
}

export const reports = {
  admin: { reports: reportsRouter },
  files: reportFileRoutes,
  jobs: [releaseReportsJob, renderReportJob],
  events,
  async names({ db }, ids) {
    const found = await db.report.findMany({ where: { id: { in: ids } }, select: SUBJECT_NAMES });
    return found.map(({ id, candidate, engagement }) => ({
      id,
      name: candidate?.name ?? engagement.companyName,
    }));
  },
  search: ({ db }, search) => db.report.findMany({ where: subjectMatching(search), ...FEW_IDS }),
  async lossOnDeletion({ db }, subject) {
    const where = { ...lostWith(subject), status: { not: 'withdrawn' } } as const;
    return lossOf('reports', (await db.report.groupBy({ by: 'targetId', where })).length);
  },
  exportCandidate: exportReports,
  async eraseCandidates(scope, erasure) {
    const companyReports = await removeCandidateFromReports(scope, { ...erasure, candidateId: erasure.ids });
    const { engagementId, candidateId } = erasure;
    await scope.db.queuedReport.deleteMany({ where: { engagementId, targetId: candidateId ?? undefined } });
    return { companyReports, reports: await scope.db.report.count({ where: ofErased(erasure) }) };
  },
} satisfies Feature;
