import type { Audience } from '@postern/contract/common';
import { makePdf as makePages } from '@postern/testkit/pdf';
import type { Portal } from './portal.ts';

type Server = Portal['server'];
interface Subject {
  subjectType: 'engagement' | 'candidate';
  subjectId: string;
}

/** Each page says "Finding <number>". The first can carry a link. */
export async function makePdf(pageCount: number, link?: string): Promise<Uint8Array<ArrayBuffer>> {
  const pages = Array.from({ length: pageCount }, (_, at) => (page: PDFKit.PDFDocument) => {
    page.text(`Finding ${at + 1}`);
    if (link && at === 0) page.link(72, 162, 328, 80, link);
  });
  return new Uint8Array(await makePages(pages));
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
