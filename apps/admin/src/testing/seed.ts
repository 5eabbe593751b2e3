import { makePdf } from '@postern/testkit/pdf';
import type { Dashboard } from './dashboard.ts';

export { makePdf };

export async function seedCandidate({ server }: Dashboard, name: string, title = `Assessment of ${name}`) {
  const { api } = server.owner;
  const engagement = await api.engagements.create.mutate({
    workspaceId: server.workspaceId,
    title,
    companyName: 'Halden Freight',
  });
  const candidate = await api.candidates.create.mutate({ engagementId: engagement.id, name });
  return { engagementId: engagement.id, candidateId: candidate.id };
}

/** What the portal answers to the holder of this link. */
export function openLink(url: string, procedure = 'report'): Promise<Response> {
  const [, , audience, token] = new URL(url).pathname.split('/');
  return fetch(new URL(`/portal/trpc/${audience}.${procedure}`, url), {
    headers: { authorization: `Bearer ${token}` },
  });
}
