import { startSmtp } from '@postern/testkit/smtp';
import { afterAll, expect, it } from 'vitest';
import { portalClient, refusal, tokenOf } from '../../../testing/clients.ts';
import { seedAccount, signInCustomer } from '../../../testing/seed-customer.ts';
import { PASSWORD } from '../../../testing/server.ts';
import { useServer } from '../../../testing/use-server.ts';

const smtp = await startSmtp();
const server = useServer({ env: { SMTP_URL: smtp.url, MAIL_FROM: 'postern@example.com' } });
afterAll(() => smtp.stop());

const NEW = 'Heron lantern gravel '.repeat(4);
const visitor = () => portalClient(server.url, server.newAddress()).api.customer;
const reasonOf = async (call: Promise<unknown>) => (await refusal(call)).reason;

async function mailedToken(uid: string) {
  const before = smtp.mails.length;
  expect(await visitor().requestPasswordLink.mutate({ uid })).toEqual({ sendsMail: true });
  await expect.poll(() => smtp.mails.length, { timeout: 20_000 }).toBe(before + 1);
  const { email } = await server.prisma.account.findUniqueOrThrow({ where: { uid } });
  return tokenOf(smtp.linkFor(email!));
}

it('changes a password for whoever knows it, and ends the other sessions', async () => {
  const uid = await seedAccount(server);
  const [here, elsewhere] = [await signInCustomer(server, uid), await signInCustomer(server, uid)];
  const change = (currentPassword: string, newPassword: string) =>
    here.api.changePassword.mutate({ currentPassword, newPassword });
  expect(await reasonOf(change('not the password', NEW))).toBe('wrong_password');
  expect(await reasonOf(change(PASSWORD, 'Password2026!'))).toBe('password_common');
  expect(await reasonOf(change(PASSWORD, 'Logistics2026!'))).toBe('password_common');
  expect(await reasonOf(change(PASSWORD, 'Assessment2026!'))).toBe('password_common');
  expect(await reasonOf(change(PASSWORD, 'xq7 vb2'))).toBe('invalid_input');
  await change(PASSWORD, NEW);

  await here.api.me.query();
  expect((await refusal(elsewhere.api.me.query())).httpStatus).toBe(401);
  for (const password of [PASSWORD, NEW.toLowerCase(), NEW.trim()])
    expect(await reasonOf(visitor().login.mutate({ uid, password }))).toBe('wrong_uid_or_password');
  await visitor().login.mutate({ uid, password: NEW });
});

it('mails a link that works once, and survives a common password', async () => {
  const uid = await seedAccount(server);
  const token = await mailedToken(uid);
  const set = (password: string) => visitor().setPassword.mutate({ token, password });
  expect(await reasonOf(set('qwertyuiop123'))).toBe('password_common');
  await set(NEW);
  expect(await reasonOf(set(`${NEW}2`))).toBe('reset_link_invalid');
  await visitor().login.mutate({ uid, password: NEW });
});

it('answers alike for everybody, sends three mails an hour, and ends a link with its address', async () => {
  const [uid, other] = [await seedAccount(server), await seedAccount(server)];
  await mailedToken(uid);
  await mailedToken(uid);
  const token = await mailedToken(uid);
  for (const asked of [uid, 'PSTN-7K2M-9QX4-B8TD'])
    expect(await visitor().requestPasswordLink.mutate({ uid: asked })).toEqual({ sendsMail: true });
  await mailedToken(other);
  await visitor().checkPasswordLink.mutate({ token });

  await server.owner.api.accounts.update.mutate({ uid, email: 'corrected@example.com' });
  expect(await reasonOf(visitor().checkPasswordLink.mutate({ token }))).toBe('reset_link_invalid');
});
