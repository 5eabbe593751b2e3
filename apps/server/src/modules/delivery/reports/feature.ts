import { recipientRef } from '@postern/contract/links';
import { z } from 'zod';
import { defineEvents } from '../../../platform/audit/events.ts';
import { FEW_IDS } from '../../../platform/audit/names.ts';
import type { Feature } from '../../../platform/feature.ts';
import { ofErased, SUBJECT_NAMES, subjectMatching } from '../../engagements/index.ts';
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
    replay: ({ db }, id) => db.report.updateMany({ where: { id }, data: { status: 'withdrawn' } }),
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
  search: ({ db }, text) => db.report.findMany({ where: subjectMatching(text), ...FEW_IDS }),
  exportCandidate: exportReports,
  async eraseCandidates(scope, erasure) {
    const companyReports = await removeCandidateFromReports(scope, { ...erasure, candidateId: erasure.ids });
    const { engagementId, candidateId } = erasure;
    await scope.db.queuedReport.deleteMany({ where: { engagementId, targetId: candidateId ?? undefined } });
    return { companyReports, reports: await scope.db.report.count({ where: ofErased(erasure) }) };
  },
} satisfies Feature;
