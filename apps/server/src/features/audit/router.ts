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
import { can } from '../../access/can.ts';
import { WORKSPACE } from '../../access/targets.ts';
import type { FileRoute } from '../../http/file-routes.ts';
import { ownerProcedure, staffProcedure } from '../../procedures.ts';
import { auditLogOf } from './audit-log.ts';
import { exportEntries } from './export-entries.ts';
import { listChoices } from './list-choices.ts';
import { listEntries } from './list-entries.ts';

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
