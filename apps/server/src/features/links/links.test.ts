import { expect, it } from 'vitest';
import { seedCandidate, seedDocument } from '../../testing/seed.ts';
import { useServer } from '../../testing/use-server.ts';

const server = useServer();
it('smoke', async () => {
  const { candidateId } = await seedCandidate(server.owner, server.workspaceId);
  const documentId = await seedDocument(server.owner, candidateId);
  await server.owner.api.documents.release.mutate({ documentId, audience: 'candidate' });
  const { url } = await server.owner.api.links.issue.mutate({ audience: 'candidate', targetId: candidateId });
  const holder = server.holderOf(url);
  expect((await holder.api.candidate.report.query()).documents).toHaveLength(1);
  expect((await holder.api.candidate.notes.query()).items).toHaveLength(0);
  expect(await (await holder.fetch(`/portal/files/candidate/documents/${documentId}`)).text()).toContain(
    '%PDF',
  );
});
