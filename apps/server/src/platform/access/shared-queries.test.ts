import { hashToken } from '@postern/guards';
import { expect, test, vi } from 'vitest';
import { seedCandidate } from '../../testing/seed.ts';
import { useServer } from '../../testing/use-server.ts';
import { createGrantFinder } from './find-grant.ts';
import { createSessionFinder } from './find-session.ts';
import { CANDIDATE } from './targets.ts';

const server = useServer();

const hashOf = ({ cookie }: { cookie: string }) => hashToken(cookie.split('=')[1]!);

test('callers who share the session query each get their own user, or none', async () => {
  const [ada, expired, disabled] = [
    await server.addUser(null),
    await server.addUser(null),
    await server.addUser(null),
  ];
  await server.prisma.session.updateMany({ where: { userId: expired.id }, data: { expiresAt: new Date(0) } });
  await server.prisma.user.update({ where: { id: disabled.id }, data: { disabledAt: new Date() } });
  const query = vi.fn(server.database.query);
  const find = createSessionFinder({ ...server.database, query });

  const hashes = ['unknown', ...[ada, expired, server.owner, disabled, ada].map(hashOf)];
  const callers = await Promise.all(hashes.map(find));
  expect(callers.map((caller) => caller?.id ?? null)).toEqual([
    null,
    ada.id,
    null,
    server.owner.id,
    null,
    ada.id,
  ]);
  expect(query).toHaveBeenCalledOnce();
});

test('an id that the database rejects fails its own call, and no other', async () => {
  const { candidateId } = await seedCandidate(server.owner, server.workspaceId);
  const [reader, outsider] = [await server.addUser('read'), await server.addUser(null)];
  const find = createGrantFinder(server.database);
  const ask = (userId: string, id: string) =>
    find(userId, CANDIDATE.pick({ candidateId: id })).then(
      (grant) => grant?.level ?? null,
      () => 'failed',
    );

  const levels = await Promise.all([
    ask(outsider.id, candidateId),
    ask(reader.id, 'missing'),
    ask(reader.id, candidateId),
    ask(reader.id, 'nul\0'),
    ask(server.owner.id, candidateId),
  ]);
  expect(levels).toEqual([null, null, 'read', 'failed', 'admin']);
});
