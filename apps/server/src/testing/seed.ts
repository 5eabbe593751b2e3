import type { TestUser } from './server.ts';

export const PDF_BYTES = Buffer.from('%PDF-1.4\n% made up for tests\n%%EOF\n');

/** An engagement with one candidate. */
export async function seedCandidate({ api }: TestUser, workspaceId: string, name = 'Mara Example') {
  const engagement = await api.engagements.create.mutate({
    workspaceId,
    title: 'Team lead',
    companyName: 'Example Ltd',
  });
  const candidate = await api.candidates.create.mutate({ engagementId: engagement.id, name });
  return { engagementId: engagement.id, candidateId: candidate.id };
}

export function uploadPath(subjectId: string, subjectType = 'candidate') {
  return `/admin/files/documents?subjectType=${subjectType}&subjectId=${subjectId}`;
}

/** Uploads a document for a candidate, and returns its id. */
export async function seedDocument(
  user: TestUser,
  candidateId: string,
  fileName = 'Report.pdf',
  bytes = PDF_BYTES,
) {
  const response = await user.upload(uploadPath(candidateId), fileName, bytes);
  if (!response.ok) throw new Error(await response.text());
  return ((await response.json()) as { id: string }).id;
}
