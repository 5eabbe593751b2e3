import { expect, it } from 'vitest';
import { refusal } from '../../../testing/clients.ts';
import { seedCandidate } from '../../../testing/seed.ts';
import { useServer } from '../../../testing/use-server.ts';

const server = useServer();

it('neither shares nor deletes a note that has been rewritten since it was read', async () => {
  const { candidateId } = await seedCandidate(server.owner, server.workspaceId);
  const { notes } = server.owner.api;
  const subject = { subjectType: 'candidate', subjectId: candidateId } as const;
  const read = async () => (await notes.list.query(subject)).items[0]!;
  const { id: noteId } = await notes.create.mutate({ ...subject, body: 'Internal wording' });
  const { version } = await read();
  await notes.update.mutate({ noteId, body: 'Rewritten' });

  const stale = { httpStatus: 409, reason: 'stale_version' };
  expect(await refusal(notes.update.mutate({ noteId, version, sharedWithCompany: true }))).toMatchObject(
    stale,
  );
  expect(await refusal(notes.delete.mutate({ noteId, version }))).toMatchObject(stale);
  const present = await read();
  expect(present).toMatchObject({ body: 'Rewritten', sharedWithCompany: false });

  const edits = await Promise.allSettled(
    ['One', 'Two', 'Three'].map((body) => notes.update.mutate({ noteId, version: present.version, body })),
  );
  expect(edits.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
});
