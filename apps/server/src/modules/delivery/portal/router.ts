import { documentRef } from '@postern/contract/documents';
import { portalNoteList, portalNotesInput, portalPage, portalReport } from '@postern/contract/portal';
import type { FileRoute } from '../../../platform/http/file-routes.ts';
import { downloadReleasedDocument } from '../documents/released-documents.ts';
import { candidateProcedure, companyProcedure } from '../links/procedures.ts';
import { openNotes, openPage, openReport } from './open-page.ts';

function recipientRouter(linkProcedure: typeof companyProcedure) {
  return {
    page: linkProcedure.output(portalPage).query(({ ctx }) => openPage(ctx.scope, ctx.link)),
    report: linkProcedure.output(portalReport).query(({ ctx }) => openReport(ctx.scope, ctx.link)),
    notes: linkProcedure
      .input(portalNotesInput)
      .output(portalNoteList)
      .query(({ ctx, input }) => openNotes(ctx.scope, ctx.link, input)),
  };
}

export const companyRouter = recipientRouter(companyProcedure);
export const candidateRouter = recipientRouter(candidateProcedure);

export const portalFileRoutes: FileRoute[] = Object.entries({
  company: companyProcedure,
  candidate: candidateProcedure,
}).map(([audience, linkProcedure]) => ({
  method: 'GET',
  url: `/portal/files/${audience}/documents/:documentId`,
  procedure: linkProcedure
    .input(documentRef)
    .query(({ ctx, input }) => downloadReleasedDocument(ctx.scope, ctx.link, input.documentId)),
}));
