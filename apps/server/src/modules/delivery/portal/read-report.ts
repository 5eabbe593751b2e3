import type { PortalReport } from '@postern/contract/portal';
import type { Subject } from '../../../platform/access/targets.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { listReleasedDocuments } from '../documents/released-documents.ts';
import { readPortalLook } from '../look/read-look.ts';
import { viewReleasedReport } from '../reports/released-reports.ts';
import { describeCorrespondents } from './describe-sender.ts';

/** What is released to a candidate or, without one, to the company. */
export async function readReport(scope: Scope, reader: Subject): Promise<PortalReport> {
  const [correspondents, documents, assessment, { logo, look }] = await Promise.all([
    describeCorrespondents(scope, reader),
    listReleasedDocuments(scope, reader),
    viewReleasedReport(scope, reader),
    readPortalLook(scope),
  ]);
  return {
    ...correspondents,
    audience: reader.candidateId === null ? 'company' : 'candidate',
    language: correspondents.sender.language,
    expiresAt: null,
    documents,
    assessment,
    logo,
    look,
  };
}
