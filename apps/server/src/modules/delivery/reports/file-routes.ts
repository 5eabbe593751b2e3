import { recipientRef } from '@postern/contract/links';
import { previewReportFileInput, reportRef } from '@postern/contract/reports';
import { can } from '../../../platform/access/can.ts';
import { byKey, RECIPIENT, rowLocator, subjectOf } from '../../../platform/access/targets.ts';
import type { FileRoute } from '../../../platform/http/file-routes.ts';
import { staffProcedure } from '../../identity/index.ts';
import { candidateProcedure, companyProcedure } from '../links/procedures.ts';
import { downloadDraft } from './preview-report.ts';
import { downloadReleasedReport, downloadThroughLink } from './released-reports.ts';
import { downloadVersion } from './report-pdf.ts';

const REPORT = byKey('reportId', rowLocator('Report', 'candidate'));

export const reportFileRoutes: FileRoute[] = [
  {
    method: 'GET',
    url: '/admin/files/reports/:reportId',
    procedure: staffProcedure
      .input(reportRef)
      .use(can('read', REPORT))
      .query(({ ctx, input }) => downloadVersion(ctx.scope, input.reportId)),
  },
  {
    method: 'GET',
    url: '/admin/files/preview/:audience/:targetId/reports/draft',
    procedure: staffProcedure
      .input(recipientRef)
      .use(can('read', RECIPIENT))
      .query(({ ctx }) => downloadDraft(ctx.scope, subjectOf(ctx.grant))),
  },
  {
    method: 'GET',
    url: '/admin/files/preview/:audience/:targetId/reports/:reportId',
    procedure: staffProcedure
      .input(previewReportFileInput)
      .use(can('read', RECIPIENT))
      .query(({ ctx, input }) => downloadReleasedReport(ctx.scope, subjectOf(ctx.grant), input.reportId)),
  },
  ...Object.entries({ company: companyProcedure, candidate: candidateProcedure }).map(
    ([audience, linkProcedure]): FileRoute => ({
      method: 'GET',
      url: `/portal/files/${audience}/reports/:reportId`,
      procedure: linkProcedure
        .input(reportRef)
        .query(({ ctx, input }) => downloadThroughLink(ctx.scope, ctx.link, input.reportId)),
    }),
  ),
];
