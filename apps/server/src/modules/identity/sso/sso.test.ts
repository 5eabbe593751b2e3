import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { type Account, startOidc } from '@postern/testkit/oidc';
import type { DecodedIdToken } from 'firebase-admin/auth';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { TASKS } from '../../../app/cli/tasks/all-tasks.ts';
import { backUp, restart, start } from '../../../platform/backups/backups.fixture.ts';
import { installationOf } from '../../../platform/unbound.ts';
import { refusal, tokenOf } from '../../../testing/clients.ts';
import { addApp, appCode } from '../../../testing/factors.ts';
import { PASSWORD } from '../../../testing/server.ts';
import { useServer } from '../../../testing/use-server.ts';
import { startSession } from '../auth/start-session.ts';
import { findFirebaseCaller } from '../firebase/firebase-sessions.ts';
import { faultOfProvider } from './provider.ts';
import { visitorOf } from './sso.fixture.ts';

const provider = await startOidc();
const server = useServer({ env: provider.env });
beforeAll(() => provider.admit(`${server.url}/admin/sso`));
afterAll(() => provider.stop());
afterEach(() => {
  provider.intercept = undefined;
});

const visitor = () => visitorOf(server, provider);
const installation = () => installationOf(server.services, null);
const reasonOf = async (call: Promise<unknown>) => (await refusal(call)).reason;
const rows = (action: string, targetId: string) =>
  server.prisma.auditEntry.count({ where: { action, targetId } });

function accountOf(email: string, more?: Account) {
  const subject = randomUUID();
  provider.accounts.set(subject, { email, email_verified: true, ...more });
  return subject;
}

async function member(domain = 'example.com', more?: Account) {
  const user = await server.addUser('read');
  const email = `${user.id}@${domain}`;
  await server.prisma.user.update({ where: { id: user.id }, data: { email } });
  return { ...user, email, subject: accountOf(email, more) };
}

async function whoIs(subject: string) {
  const { api, signIn } = visitor();
  await signIn(subject);
  return (await api.auth.me.query()).id;
}

async function invite(email: string) {
  const entity = { entityType: 'workspace', entityId: server.workspaceId } as const;
  return tokenOf((await server.owner.api.members.invite.mutate({ ...entity, email, level: 'read' })).url);
}

describe('matching', () => {
  it('goes by a verified address once, and from then on by issuer and subject', async () => {
    const [user, other] = [await member(), await member()];
    expect(await whoIs(user.subject)).toBe(user.id);
    expect(await rows('user.sso_linked', user.id)).toBe(1);
    provider.accounts.set(user.subject, { email: other.email, email_verified: true });
    expect(await whoIs(user.subject)).toBe(user.id);

    const successor = accountOf(user.email);
    expect(await reasonOf(whoIs(successor))).toBe('sso_other_identity');
    await TASKS.unlinkSso(server.services, { email: user.email });
    expect(await whoIs(successor)).toBe(user.id);
  });

  it('does not know the same subject of another issuer', async () => {
    const subject = accountOf('nobody@example.com');
    await server.prisma.ssoIdentity.create({
      data: { issuer: 'https://other.example', subject, userId: server.owner.id },
    });
    expect(await reasonOf(whoIs(subject))).toBe('sso_no_account');
  });

  it.each([false, undefined])(
    'lets an address with email_verified %s take over nobody',
    async (email_verified) => {
      const user = await member('example.com', { email_verified });
      expect(await reasonOf(whoIs(user.subject))).toBe('sso_unverified');
      expect(await reasonOf(visitor().signIn(user.subject, await invite(user.email)))).toBe('sso_unverified');
      await user.api.auth.me.query();
    },
  );

  it('ends a password whose address was never proven, and keeps one whose address was', async () => {
    const [unproven, proven] = [await member(), await member()];
    await server.prisma.user.update({ where: { id: proven.id }, data: { emailProvenAt: new Date() } });
    await whoIs(unproven.subject);
    await whoIs(proven.subject);
    expect(await reasonOf(unproven.api.auth.me.query())).toBe('unauthenticated');
    expect(await reasonOf(visitor().api.auth.login.mutate(unproven))).toBe('wrong_credentials');
    await visitor().api.auth.login.mutate(proven);
  });

  it('makes a user only for the invited address, and admits no disabled one', async () => {
    const token = await invite('invited@example.com');
    const subject = accountOf('invited@example.com');
    expect(await reasonOf(visitor().signIn(accountOf('else@example.com'), token))).toBe(
      'invitation_for_other',
    );
    expect(await visitor().signIn(subject, token)).toMatchObject({ workspaceId: server.workspaceId });
    await server.owner.api.installation.setUserDisabled.mutate({
      userId: await whoIs(subject),
      disabled: true,
    });
    expect(await reasonOf(whoIs(subject))).toBe('sso_disabled');
  });
});

describe("the provider's answer", () => {
  it('counts once, and only in the browser that asked', async () => {
    const { subject } = await member();
    const [asker, other] = [visitor(), visitor()];
    const query = await asker.visitProvider(subject);
    expect(await reasonOf(other.api.sso.finish.mutate({ query }))).toBe('sso_expired');
    // With the state of its own attempt, the code still lacks its PKCE verifier.
    const own = new URLSearchParams(await other.visitProvider(subject));
    own.set('code', new URLSearchParams(await visitor().visitProvider(subject)).get('code')!);
    expect(await reasonOf(other.api.sso.finish.mutate({ query: `${own}` }))).toBe('sso_expired');
    await asker.api.sso.finish.mutate({ query });
    expect(await reasonOf(asker.api.sso.finish.mutate({ query }))).toBe('sso_expired');
  });

  it('is accepted under a rotated key, and not under a key that the provider does not publish', async () => {
    const { id, subject } = await member();
    await whoIs(subject);
    provider.rotateKey();
    expect(await whoIs(subject)).toBe(id);

    const { keys } = (await (await fetch(`${provider.issuer}/jwks`)).json()) as { keys: object[] };
    const stranger = generateKeyPairSync('rsa', { modulusLength: 2048 }).publicKey.export({ format: 'jwk' });
    const body = JSON.stringify({ keys: [{ ...keys[0], ...stranger }] });
    provider.intercept = ({ url }, response) =>
      url === '/jwks' && Boolean(response.setHeader('content-type', 'application/json').end(body));
    expect(await reasonOf(whoIs(subject))).toBe('sso_failed');
    expect(server.logs.join('')).toContain('signature verification failed');
    expect(server.logs.join('')).not.toMatch(new RegExp(`${subject}|eyJ`));
  });

  it('is missed in an outage, which signs nobody out and passes by itself', async () => {
    const { id, subject } = await member();
    const [inside, halfway] = [visitor(), visitor()];
    await inside.signIn(subject);
    const query = await halfway.visitProvider(subject);
    await provider.stop();
    const outage = { reason: 'sso_unavailable', httpStatus: 503 };
    expect(await refusal(visitor().api.sso.start.mutate({}))).toMatchObject(outage);
    expect(await refusal(halfway.api.sso.finish.mutate({ query }))).toMatchObject(outage);
    await inside.api.auth.me.query();
    expect(await faultOfProvider(provider.issuer, 'postern')).toContain('cannot be reached');
    await provider.resume();
    expect(await faultOfProvider(provider.issuer, 'postern')).toBeNull();
    provider.intercept = ({ url }, response) => url === '/token' && Boolean(response.writeHead(502).end());
    expect(await refusal(whoIs(subject))).toMatchObject(outage);
    provider.intercept = undefined;
    expect(await whoIs(subject)).toBe(id);
  });

  it('is fresh proof only if the provider was asked to check again', async () => {
    const { id: userId, subject } = await member();
    const { api, signIn, visitProvider } = visitor();
    const sessions = () => server.prisma.session.findMany({ where: { userId } });
    await signIn(subject);
    expect(await sessions()).toMatchObject([{ provenAt: null }]);
    await api.sso.finish.mutate({ query: await visitProvider(subject, true) });
    expect(await sessions()).toMatchObject([{ provenAt: expect.any(Date) }]);
  });

  it('stands in for a required second factor only if it reports one, and never for one set up here', async ({
    onTestFinished,
  }) => {
    const policy = (requireSecondFactor: boolean) =>
      server.prisma.signInPolicy.updateMany({ data: { requireSecondFactor } });
    const [plain, checked] = [await member(), await member('example.com', { amr: ['pwd', 'mfa'] })];
    await policy(true);
    onTestFinished(async () => void (await policy(false)));
    expect(await reasonOf(whoIs(plain.subject))).toBe('unauthenticated');
    expect(await whoIs(checked.subject)).toBe(checked.id);
    await server.prisma.authenticator.create({ data: { userId: checked.id, secret: 'MADEUP', lastStep: 0 } });
    expect(await visitor().signIn(checked.subject)).toMatchObject({ needsSecondFactor: true });
  });
});

describe('a second factor', () => {
  it('that somebody added under an address is not handed the invitation of its real holder', async () => {
    const registered = await server.addUser(null);
    const { secret } = await addApp(registered.api);
    const token = await invite(registered.email);
    const { api, signIn } = visitor();
    expect(await signIn(accountOf(registered.email), token)).toEqual({
      workspaceId: null,
      needsSecondFactor: true,
    });
    expect(await server.prisma.permission.count({ where: { userId: registered.id } })).toBe(0);
    await api.factors.confirm.mutate({ proof: { kind: 'authenticator', code: appCode(secret, 1) } });
    expect(await api.join.accept.mutate({ token })).toEqual({ workspaceId: server.workspaceId });
  });

  it('that the provider asks for is not got round with the password', async ({ onTestFinished }) => {
    const user = await member('example.com', { amr: ['mfa'] });
    await server.prisma.user.update({ where: { id: user.id }, data: { emailProvenAt: new Date() } });
    await server.prisma.signInPolicy.updateMany({ data: { requireSecondFactor: true } });
    onTestFinished(
      async () =>
        void (await server.prisma.signInPolicy.updateMany({ data: { requireSecondFactor: false } })),
    );
    const { api, signIn, visitProvider } = visitor();
    await signIn(user.subject);
    const byPassword = () => reasonOf(visitor().api.auth.login.mutate(user));
    expect(await byPassword()).toBe('sso_required');

    await api.sso.finish.mutate({ query: await visitProvider(user.subject, true) });
    await addApp(api);
    expect(await byPassword()).toBe('second_factor_required');
  });
});

describe('requiring it', () => {
  it('closes every other way for the domain alone, until the command line opens them', async () => {
    const [user, outsider, linked] = [
      await member('firm.example'),
      await member('not-firm.example'),
      await member('firm.example'),
    ];
    const inside = visitor();
    await inside.signIn(linked.subject);
    await server.prisma.user.update({ where: { id: user.id }, data: { firebaseUid: 'known' } });
    await server.owner.api.sso.require.mutate({ domain: 'Firm.example' });
    expect(await rows('installation.sso_required', server.owner.id)).toBe(1);

    expect(await reasonOf(user.api.auth.me.query())).toBe('unauthenticated');
    await inside.api.auth.me.query();
    await outsider.api.auth.me.query();
    const { auth, join } = visitor().api;
    for (const attempt of [
      user,
      { email: user.email, password: 'wrong' },
      { email: 'nobody@firm.example', password: '' },
    ])
      expect(await reasonOf(auth.login.mutate(attempt))).toBe('sso_required');
    expect(await reasonOf(join.signIn.mutate({ token: await invite(user.email), password: PASSWORD }))).toBe(
      'sso_required',
    );
    const token = await invite('new@firm.example');
    expect(await reasonOf(join.register.mutate({ token, name: 'New', password: PASSWORD }))).toBe(
      'sso_required',
    );
    for (const method of ['passkey', 'reset'] as const)
      await expect(startSession(installation(), user.id, { method })).rejects.toThrow('single sign-on only');

    for (const [uid, email] of [
      ['known', user.email],
      ['known', 'private@elsewhere.example'],
      ['unknown', linked.email],
    ]) {
      const claims = { uid, email, email_verified: true, auth_time: Date.now() / 1000 } as DecodedIdToken;
      expect(await findFirebaseCaller(installation(), claims)).toBeNull();
    }
    await inside.api.auth.me.query();

    await TASKS.stopRequiringSso(server.services, {});
    await auth.login.mutate(user);
    await join.register.mutate({ token, name: 'New', password: PASSWORD });
  });

  it('keeps the owner from locking themselves out', async () => {
    expect(await reasonOf(server.owner.api.sso.require.mutate({ domain: 'example.com' }))).toBe(
      'sso_try_first',
    );
    expect(await reasonOf(server.owner.api.sso.require.mutate({ domain: '%.com' }))).toBe('invalid_input');
  });

  it('outlasts a restore, and the loss of its settings', async () => {
    const first = await start({ env: provider.env });
    const backup = await backUp(first);
    await first.owner.api.sso.require.mutate({ domain: 'firm.example' });
    const { restored } = await restart(first, backup);
    const { auth, sso } = restored.stranger().api;
    expect(await reasonOf(auth.login.mutate({ email: 'a@firm.example', password: PASSWORD }))).toBe(
      'sso_required',
    );
    expect(await reasonOf(sso.start.mutate({}))).toBe('sso_off');
  });
});
