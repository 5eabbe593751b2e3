import { randomUUID } from 'node:crypto';
import type { DecodedIdToken } from 'firebase-admin/auth';
import { expect, test } from 'vitest';
import { installationOf } from '../../../platform/unbound.ts';
import { refusal } from '../../../testing/clients.ts';
import { useServer } from '../../../testing/use-server.ts';
import { matchUser } from './match-user.ts';

const server = useServer();
const match = (uid: string, email: string, email_verified: boolean, name?: string) =>
  matchUser(installationOf(server.services, null), {
    uid,
    email,
    email_verified,
    name,
  } as unknown as DecodedIdToken);
const newEmail = () => `${randomUUID()}@example.com`;

test('ten first sights at once make one user, with no permission', async () => {
  const email = newEmail();
  const users = await Promise.all(Array.from({ length: 10 }, () => match('racer', email, true, 'Rae\u0000')));
  expect(new Set(users.map(({ id }) => id)).size).toBe(1);
  expect(users[0]).toMatchObject({ email, name: email, isOwner: false });
  expect(await server.prisma.permission.count({ where: { userId: users[0]!.id } })).toBe(0);
});

test('an address leads to its user only once it is verified', async () => {
  const { id, email } = await server.addUser('admin');
  const stranger = await match('claimant', email, false);
  expect([stranger.id === id, stranger.email]).toEqual([false, null]);
  expect((await match('claimant', email.toUpperCase(), true)).id).toBe(id);
});

test('a user who has proved their address by mail keeps their password', async () => {
  const { id, api, email } = await server.addUser('read');
  await server.prisma.user.update({ where: { id }, data: { emailProvenAt: new Date() } });
  await match('proven', email, true);
  expect(await api.auth.me.query()).toMatchObject({ hasPassword: true });
});

test('proving an address shuts out whoever had registered it, unless that is the owner', async () => {
  const { api, email, password } = await server.addUser('read');
  await match('rightful', email, true);
  expect(await refusal(api.auth.me.query())).toMatchObject({ httpStatus: 401 });
  expect(await refusal(api.auth.login.mutate({ email, password }))).toMatchObject({
    reason: 'wrong_credentials',
  });

  await match('owner', server.owner.email, true);
  expect(await server.owner.api.auth.me.query()).toMatchObject({ hasPassword: true });
});

test('a user who has a Firebase account is not taken over by a second one', async () => {
  const email = newEmail();
  const [first, second] = [await match('first', email, true), await match('second', email, true)];
  expect([second.id === first.id, second.email]).toEqual([false, null]);
});

test('a changed address is followed if it is verified and free', async () => {
  const [before, after] = [newEmail(), newEmail()];
  const { id } = await match('mover', before, true);
  expect(await match('mover', after, false)).toMatchObject({ id, email: before });
  expect(await match('mover', server.owner.email, true)).toMatchObject({ id, email: before });
  expect(await match('mover', after, true)).toMatchObject({ id, email: after });
});

test('without FIREBASE_PROJECT_ID, Firebase is neither offered nor accepted', async () => {
  const { api } = server.stranger();
  expect(await api.firebase.status.query()).toEqual({ passwordSignIn: false });
  expect(await refusal(api.firebase.exchange.mutate({ idToken: 'x' }))).toMatchObject({
    reason: 'firebase_off',
  });
});
