import {
  auditChoices,
  auditChoicesInput,
  auditFilter,
  auditList,
  exportAuditInput,
  installationAuditChoicesInput,
  listAuditInput,
  listInstallationAuditInput,
} from '@postern/contract/audit';
import { ownerProcedure, staffProcedure } from '../../modules/identity/index.ts';
import { can } from '../../platform/access/can.ts';
import { WORKSPACE } from '../../platform/access/targets.ts';
import { auditLogOf } from '../../platform/audit/audit-log.ts';
import { exportEntries } from '../../platform/audit/export-entries.ts';
import { listChoices } from '../../platform/audit/list-choices.ts';
import { listEntries } from '../../platform/audit/list-entries.ts';
import type { FileRoute } from '../../platform/http/file-routes.ts';

export const auditRouter = {
  list: staffProcedure
    .input(listAuditInput)
    .use(can('admin', WORKSPACE))
    .output(auditList)
    .query(({ ctx, input }) => listEntries(auditLogOf(ctx.services, ctx.scope), input)),
  choices: staffProcedure
    .input(auditChoicesInput)
    .use(can('admin', WORKSPACE))
    .output(auditChoices)
    .query(({ ctx, input }) => listChoices(auditLogOf(ctx.services, ctx.scope), input.language)),
  installationList: ownerProcedure
    .input(listInstallationAuditInput)
    .output(auditList)
    .query(({ ctx, input }) => listEntries(auditLogOf(ctx.services, ctx.installation), input)),
  installationChoices: ownerProcedure
    .input(installationAuditChoicesInput)
    .output(auditChoices)
    .query(({ ctx, input }) => listChoices(auditLogOf(ctx.services, ctx.installation), input.language)),
};

export const auditFileRoutes: FileRoute[] = [
  {
    method: 'GET',
    url: '/admin/files/audit',
    procedure: staffProcedure
      .input(exportAuditInput)
      .use(can('admin', WORKSPACE))
      .query(({ ctx, input }) => exportEntries(auditLogOf(ctx.services, ctx.scope), input)),
  },
  {
    method: 'GET',
    url: '/admin/files/installation-audit',
    procedure: ownerProcedure
      .input(auditFilter)
      .query(({ ctx, input }) => exportEntries(auditLogOf(ctx.services, ctx.installation), input)),
  },
];
