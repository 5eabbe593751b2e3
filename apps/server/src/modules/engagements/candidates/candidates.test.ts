import { expect, it } from 'vitest';
import { refusal } from '../../../testing/clients.ts';
import { seedCandidate, seedDocument } from '../../../testing/seed.ts';
import { useServer } from '../../../testing/use-server.ts';

const server = useServer();
const seed = () => seedCandidate(server.owner, server.workspaceId);
const STALE = { httpStatus: 409, reason: 'stale_version' };

it('refuses an edit of a candidate or an engagement that has changed, if it names its version', async () => {
  const { candidates, engagements } = server.owner.api;
  const { candidateId, engagementId } = await seed();
  const { version } = await candidates.get.query({ candidateId });
  await candidates.update.mutate({ candidateId, version, email: 'mara@example.com' });
  expect(await refusal(candidates.update.mutate({ candidateId, version, email: null }))).toMatchObject(STALE);
  await candidates.update.mutate({ candidateId, language: 'de' });
  expect(await candidates.get.query({ candidateId })).toMatchObject({
    email: 'mara@example.com',
    language: 'de',
  });

  const edit = { engagementId, version: (await engagements.get.query({ engagementId })).version };
  const edits = await Promise.allSettled(
    ['A', 'B', 'C'].map((title) => engagements.update.mutate({ ...edit, title })),
  );
  expect(edits.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
});

it('refuses a stale renaming of a document, and stale privacy settings', async () => {
  const { workspaceId, owner } = server;
  const documentId = await seedDocument(owner, (await seed()).candidateId);
  const rename = () => owner.api.documents.rename.mutate({ documentId, title: 'Feedback', version: 1 });
  const { version } = await owner.api.privacy.settings.query({ workspaceId });
  const save = () =>
    owner.api.privacy.updateSettings.mutate({ workspaceId, legalName: 'Example Ltd', version });
  for (const change of [rename, save]) {
    await change();
    expect(await refusal(change())).toMatchObject(STALE);
  }
});

it('lists what goes with a candidate or an engagement, and deletes no more than was confirmed', async () => {
  const { api } = server.owner;
  const { candidateId, engagementId } = await seed();
  const other = await api.candidates.create.mutate({ engagementId, name: 'Ben Example' });
  await seedDocument(server.owner, candidateId, 'Feedback.pdf');
  await seedDocument(server.owner, other.id, 'Test.pdf');
  await api.links.issue.mutate({ audience: 'candidate', targetId: candidateId });
  await api.links.issue.mutate({ audience: 'company', targetId: engagementId });

  const [ofMara, ofAll] = await Promise.all([
    api.candidates.losses.query({ candidateId }),
    api.engagements.losses.query({ engagementId }),
  ]);
  const namesIn = ({ items }: typeof ofAll) =>
    Object.fromEntries(items.map(({ kind, names }) => [kind, names]));
  expect(namesIn(ofMara)).toEqual({ documents: ['Feedback'], links: ['Mara Example'] });
  expect(namesIn(ofAll)).toEqual({
    candidates: ['Ben Example', 'Mara Example'],
    documents: ['Feedback (Mara Example)', 'Test (Ben Example)'],
    links: ['Example Ltd', 'Mara Example'],
  });

  await api.notes.create.mutate({
    subjectType: 'candidate',
    subjectId: candidateId,
    body: 'Written meanwhile',
  });
  const erase = api.privacy.eraseCandidate.mutate({
    candidateId,
    confirmName: 'Mara Example',
    lossesKey: ofMara.key,
  });
  expect(await refusal(erase)).toMatchObject(STALE);
  expect(await refusal(api.engagements.delete.mutate({ engagementId, lossesKey: ofAll.key }))).toMatchObject(
    STALE,
  );
  const { key } = await api.engagements.losses.query({ engagementId });
  await api.engagements.delete.mutate({ engagementId, lossesKey: key });
  expect(await server.prisma.candidate.count({ where: { engagementId } })).toBe(0);
});
