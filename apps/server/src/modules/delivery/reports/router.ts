import { candidateRef, engagementRef, workspaceRef } from '@postern/contract/common';
import { recipientRef } from '@postern/contract/links';
import {
  dueReports,
  engagementReports,
  listReportsInput,
  releaseAllReportsInput,
  releasedReports,
  releaseProgress,
  releaseReportInput,
  reportEffects,
  reportState,
  reportStateList,
  reportView,
  setLogoInput,
  withdrawReportInput,
  workspaceLogo,
} from '@postern/contract/reports';
import { can } from '../../../platform/access/can.ts';
import {
  CANDIDATE,
  ENGAGEMENT,
  MEMBERSHIP,
  RECIPIENT,
  subjectOf,
  WORKSPACE,
} from '../../../platform/access/targets.ts';
import { staffProcedure } from '../../identity/index.ts';
import { readPortalLook } from '../look/read-look.ts';
import { describeDueReports } from './due-reports.ts';
import { setLogo } from './logo.ts';
import { viewDraft } from './preview-report.ts';
import { releaseAllReports, releaseReport } from './release-reports.ts';
import { describeEffects } from './report-effects.ts';
import {
  countPending,
  getCandidateReport,
  getEngagementReports,
  listCandidateReports,
} from './report-states.ts';
import { withdrawReport } from './withdraw-report.ts';

export const reportsRouter = {
  ofEngagement: staffProcedure
    .input(engagementRef)
    .use(can('read', ENGAGEMENT))
    .output(engagementReports)
    .query(({ ctx, input }) => getEngagementReports(ctx.scope, input.engagementId)),
  ofCandidate: staffProcedure
    .input(candidateRef)
    .use(can('read', CANDIDATE))
    .output(reportState)
    .query(({ ctx, input }) => getCandidateReport(ctx.scope, input.candidateId)),
  list: staffProcedure
    .input(listReportsInput)
    .use(can('read', ENGAGEMENT))
    .output(reportStateList)
    .query(({ ctx, input }) => listCandidateReports(ctx.scope, input)),
  due: staffProcedure
    .input(engagementRef)
    .use(can('read', ENGAGEMENT))
    .output(dueReports)
    .query(({ ctx, input }) => describeDueReports(ctx.scope, input.engagementId)),
  progress: staffProcedure
    .input(engagementRef)
    .use(can('read', ENGAGEMENT))
    .output(releaseProgress)
    .query(async ({ ctx, input }) => ({ pendingCount: await countPending(ctx.scope, input) })),
  effects: staffProcedure
    .input(recipientRef)
    .use(can('read', RECIPIENT))
    .output(reportEffects)
    .query(({ ctx }) => describeEffects(ctx.scope, subjectOf(ctx.grant))),
  draft: staffProcedure
    .input(recipientRef)
    .use(can('read', RECIPIENT))
    .output(reportView.nullable())
    .query(({ ctx }) => viewDraft(ctx.scope, subjectOf(ctx.grant))),
  release: staffProcedure
    .input(releaseReportInput)
    .use(can('write', RECIPIENT))
    .output(releasedReports)
    .mutation(({ ctx, input }) => releaseReport(ctx.scope, subjectOf(ctx.grant), input)),
  releaseAll: staffProcedure
    .input(releaseAllReportsInput)
    .use(can('write', ENGAGEMENT))
    .output(releasedReports)
    .mutation(({ ctx, input }) => releaseAllReports(ctx.scope, input)),
  withdraw: staffProcedure
    .input(withdrawReportInput)
    .use(can('write', RECIPIENT))
    .mutation(({ ctx, input }) => withdrawReport(ctx.scope, subjectOf(ctx.grant), input.hideNoteIds)),
  logo: staffProcedure
    .input(workspaceRef)
    .use(can('read', MEMBERSHIP))
    .output(workspaceLogo)
    .query(({ ctx }) => readPortalLook(ctx.scope)),
  setLogo: staffProcedure
    .input(setLogoInput)
    .use(can('admin', WORKSPACE))
    .mutation(({ ctx, input }) => setLogo(ctx.scope, input.base64)),
};
