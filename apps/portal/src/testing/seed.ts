import type { Audience } from '@postern/contract/common';
import { PDFDocument, PDFString } from 'pdf-lib';
import type { Portal } from './portal.ts';

type Server = Portal['server'];
interface Subject {
  subjectType: 'engagement' | 'candidate';
  subjectId: string;
}

/** Each page says "Finding <number>". The first can carry a link. */
export async function makePdf(pageCount: number, link?: string): Promise<Uint8Array<ArrayBuffer>> {
  const pdf = await PDFDocument.create();
  for (let number = 1; number <= pageCount; number++)
    pdf.addPage().drawText(`Finding ${number}`, { x: 72, y: 740 });
  if (link) {
    const A = { S: 'URI', URI: PDFString.of(link) };
    const annotation = pdf.context.obj({ Type: 'Annot', Subtype: 'Link', Rect: [72, 600, 400, 680], A });
    pdf.getPage(0).node.addAnnot(pdf.context.register(annotation));
  }
  return new Uint8Array(await pdf.save());
}

export async function seedEngagement({ owner: { api }, workspaceId }: Server, names = ['Łukasz Şahin']) {
  const { id: engagementId } = await api.engagements.create.mutate({
    workspaceId,
    title: 'Team lead selection',
    companyName: 'Example Logistics Ltd',
  });
  const candidates: Subject[] = [];
  for (const name of names) {
    const { id } = await api.candidates.create.mutate({ engagementId, name });
    candidates.push({ subjectType: 'candidate', subjectId: id });
  }
  const engagement: Subject = { subjectType: 'engagement', subjectId: engagementId };
  return { engagement, candidates, candidate: candidates[0]! };
}

export async function releaseFile(
  { url, owner }: Server,
  subject: Subject,
  audience: Audience,
  name: string,
  body: Uint8Array<ArrayBuffer> | string,
): Promise<string> {
  const response = await fetch(`${url}/admin/files/documents?${new URLSearchParams({ ...subject })}`, {
    method: 'POST',
    headers: {
      cookie: owner.cookie,
      'content-type': 'application/octet-stream',
      'x-file-name': encodeURIComponent(name),
    },
    body,
  });
  const { id } = await response.json();
  await owner.api.documents.release.mutate({ documentId: id, audience });
  return id;
}

export function issueLink({ owner }: Server, { subjectType, subjectId }: Subject, expiresAt?: string) {
  const audience = subjectType === 'engagement' ? 'company' : 'candidate';
  return owner.api.links.issue.mutate({ audience, targetId: subjectId, expiresAt });
}
