import { subjectRef } from '@postern/contract/common';
import {
  document,
  documentList,
  documentRef,
  listDocumentsInput,
  releaseDocumentInput,
  renameDocumentInput,
} from '@postern/contract/documents';
import { can } from '../../../platform/access/can.ts';
import { byKey, rowLocator, SUBJECT, subjectOf } from '../../../platform/access/targets.ts';
import type { FileRoute } from '../../../platform/http/file-routes.ts';
import { readUpload } from '../../../platform/http/read-upload.ts';
import { staffProcedure } from '../../identity/index.ts';
import { deleteDocument } from './delete-document.ts';
import { downloadDocument } from './download-document.ts';
import { listDocuments } from './list-documents.ts';
import { releaseDocument, withdrawDocument } from './release-document.ts';
import { renameDocument } from './rename-document.ts';
import { uploadDocument } from './upload-document.ts';

const DOCUMENT = byKey('documentId', rowLocator('Document', 'candidate'));

export const documentsRouter = {
  list: staffProcedure
    .input(listDocumentsInput)
    .use(can('read', SUBJECT))
    .output(documentList)
    .query(({ ctx, input }) => listDocuments(ctx.scope, subjectOf(ctx.grant), input)),
  rename: staffProcedure
    .input(renameDocumentInput)
    .use(can('write', DOCUMENT))
    .mutation(({ ctx, input }) => renameDocument(ctx.scope, input)),
  release: staffProcedure
    .input(releaseDocumentInput)
    .use(can('write', DOCUMENT))
    .mutation(({ ctx, input }) => releaseDocument(ctx.scope, input)),
  withdraw: staffProcedure
    .input(releaseDocumentInput)
    .use(can('write', DOCUMENT))
    .mutation(({ ctx, input }) => withdrawDocument(ctx.scope, input)),
  delete: staffProcedure
    .input(documentRef)
    .use(can('write', DOCUMENT))
    .mutation(({ ctx, input }) => deleteDocument(ctx.scope, input.documentId)),
};

export const documentFileRoutes: FileRoute[] = [
  {
    method: 'POST',
    url: '/admin/files/documents',
    procedure: staffProcedure
      .input(subjectRef)
      .use(can('write', SUBJECT))
      .output(document)
      .mutation(async ({ ctx }) =>
        uploadDocument(ctx.scope, subjectOf(ctx.grant), await readUpload(ctx.http.request)),
      ),
  },
  {
    method: 'GET',
    url: '/admin/files/documents/:documentId',
    procedure: staffProcedure
      .input(documentRef)
      .use(can('read', DOCUMENT))
      .query(({ ctx, input }) => downloadDocument(ctx.scope, input.documentId)),
  },
];
