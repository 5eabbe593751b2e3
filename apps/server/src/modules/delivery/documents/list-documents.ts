import type { Page, SearchPaging } from '@postern/contract/common';
import type { Document } from '@postern/contract/documents';
import type { Subject } from '../../../platform/access/targets.ts';
import { matching, pageQuery, toPage } from '../../../platform/db/paging.ts';
import type { Scope } from '../../../platform/db/scope.ts';

export async function listDocuments(
  { db }: Scope,
  subject: Subject,
  input: SearchPaging,
): Promise<Page<Document>> {
  const { after, window } = pageQuery(input);
  const documents = await db.document.findMany({
    where: { ...subject, ...after, ...matching(input.search, 'title', 'fileName') },
    include: { file: { select: { contentType: true, size: true } } },
    ...window,
  });
  return toPage(
    documents.map(({ file, ...document }) => ({ ...document, ...file })),
    input,
  );
}
