import { recipientRef } from '@postern/contract/links';
import {
  portalNoteList,
  portalReport,
  previewDocumentInput,
  previewNotesInput,
} from '@postern/contract/portal';
import { can } from '../../../platform/access/can.ts';
import { RECIPIENT, subjectOf } from '../../../platform/access/targets.ts';
import type { FileRoute } from '../../../platform/http/file-routes.ts';
import { staffProcedure } from '../../identity/index.ts';
import { downloadReleasedDocument } from '../documents/released-documents.ts';
import { listSharedNotes } from '../notes/list-shared-notes.ts';
import { readReport } from './read-report.ts';

/** "View as recipient": the portal's own operations, for staff. */
export const previewRouter = {
  report: staffProcedure
    .input(recipientRef)
    .use(can('read', RECIPIENT))
    .output(portalReport)
    .query(({ ctx }) => readReport(ctx.scope, subjectOf(ctx.grant))),
  notes: staffProcedure
    .input(previewNotesInput)
    .use(can('read', RECIPIENT))
    .output(portalNoteList)
    .query(({ ctx, input }) => listSharedNotes(ctx.scope, subjectOf(ctx.grant), input)),
};

export const previewFileRoutes: FileRoute[] = [
  {
    method: 'GET',
    url: '/admin/files/preview/:audience/:targetId/documents/:documentId',
    procedure: staffProcedure
      .input(previewDocumentInput)
      .use(can('read', RECIPIENT))
      .query(({ ctx, input }) => downloadReleasedDocument(ctx.scope, subjectOf(ctx.grant), input.documentId)),
  },
];
