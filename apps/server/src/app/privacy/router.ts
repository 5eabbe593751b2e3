import { candidateRef, engagementRef, workspaceRef } from '@postern/contract/common';
import {
  dueSoon,
  eraseCandidateInput,
  erasedCounts,
  legalHold,
  listRetentionInput,
  retentionList,
  savedPrivacySettings,
  setLegalHoldInput,
  updatePrivacySettingsInput,
} from '@postern/contract/privacy';
import { isHeld, setLegalHold } from '../../modules/engagements/index.ts';
import { staffProcedure } from '../../modules/identity/index.ts';
import { can } from '../../platform/access/can.ts';
import { CANDIDATE, ENGAGEMENT, WORKSPACE } from '../../platform/access/targets.ts';
import { downloadPersonalData } from '../../platform/files/personal-data.ts';
import type { FileRoute } from '../../platform/http/file-routes.ts';
import { eraseCandidate } from './erase-candidate.ts';
import { exportCandidate } from './export-candidate.ts';
import { describeDueSoon, listRetained } from './retention.ts';
import { getPrivacySettings, updatePrivacySettings } from './settings.ts';

export const privacyRouter = {
  settings: staffProcedure
    .input(workspaceRef)
    .use(can('admin', WORKSPACE))
    .output(savedPrivacySettings)
    .query(({ ctx }) => getPrivacySettings(ctx.scope)),
  updateSettings: staffProcedure
    .input(updatePrivacySettingsInput)
    .use(can('admin', WORKSPACE))
    .mutation(({ ctx, input }) => updatePrivacySettings(ctx.scope, input)),
  retention: staffProcedure
    .input(listRetentionInput)
    .use(can('admin', WORKSPACE))
    .output(retentionList)
    .query(({ ctx, input }) => listRetained(ctx.scope, input)),
  dueSoon: staffProcedure
    .input(workspaceRef)
    .use(can('admin', WORKSPACE))
    .output(dueSoon)
    .query(({ ctx }) => describeDueSoon(ctx.scope)),
  legalHold: staffProcedure
    .input(engagementRef)
    .use(can('read', ENGAGEMENT))
    .output(legalHold)
    .query(async ({ ctx, input }) => ({ isHeld: await isHeld(ctx.scope, input.engagementId) })),
  setLegalHold: staffProcedure
    .input(setLegalHoldInput)
    .use(can('admin', ENGAGEMENT))
    .mutation(({ ctx, input }) => setLegalHold(ctx.scope, input.engagementId, input.isHeld)),
  eraseCandidate: staffProcedure
    .input(eraseCandidateInput)
    .use(can('admin', CANDIDATE))
    .output(erasedCounts)
    .mutation(({ ctx, input }) => eraseCandidate(ctx.scope, input)),
};

export const privacyFileRoutes: FileRoute[] = [
  {
    method: 'GET',
    url: '/admin/files/candidate-data/:candidateId',
    procedure: staffProcedure
      .input(candidateRef)
      .use(can('admin', CANDIDATE))
      .query(async ({ ctx, input }) =>
        downloadPersonalData(ctx.scope, await exportCandidate(ctx.scope, input.candidateId)),
      ),
  },
];
