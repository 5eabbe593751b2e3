import { existsSync, readFileSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '@postern/testkit/daemon';
import { lacks } from '@postern/testkit/programs';
import { startRedis } from '@postern/testkit/redis';
import { startSmtp } from '@postern/testkit/smtp';
import { describe, expect, it, onTestFinished } from 'vitest';
import { refusal } from '../../testing/clients.ts';
import { runCommand } from '../../testing/command.ts';
import { addApp, newBrowser } from '../../testing/factors.ts';
import { OWNER_EMAIL, PASSWORD, startTestServer } from '../../testing/server.ts';
import { createStorage } from '../../testing/storage.ts';
import { useServer } from '../../testing/use-server.ts';

const SLOW = { timeout: 240_000 };

async function json(args: string[], env: object, stdin?: string) {
  const { code, stdout } = await runCommand([...args, '--json'], { ...env }, stdin);
  return { code, ...JSON.parse(stdout) };
}

function statuses({ checks }: { checks: { name: string; status: string }[] }) {
  return Object.fromEntries(checks.map(({ name, status }) => [name, status]));
}

describe('while a server has the embedded database, commands go through it', SLOW, () => {
  const server = useServer({ embedded: true });
  const postern = (args: string[], stdin?: string) => json(args, server.storage, stdin);

  it('to manage an account from creation to erasure, with the audit rows of the dashboard', async () => {
    const { uid, passwordUrl } = await postern([
      'account',
      'create',
      '--name=Zoë',
      '--email=zoe@example.com',
      '--credits=2',
    ]);
    expect(passwordUrl).toContain(server.url);
    const topUp = ['account', 'top-up', uid.toLowerCase(), '3', '--key=invoice 1'];
    expect(await Promise.all([postern(topUp), postern(topUp)])).toEqual([
      { code: 0, balance: 5 },
      { code: 0, balance: 5 },
    ]);
    expect(await postern(['account', 'suspend', uid])).toEqual({ code: 0, uid, status: 'suspended' });
    const { path } = await postern([
      'account',
      'export',
      uid,
      '--output',
      join(server.storage.DATA_DIR, 'zoe.json'),
    ]);
    expect(JSON.parse(readFileSync(path, 'utf8')).account).toMatchObject({ name: 'Zoë', balance: 5 });
    expect(statSync(path).mode & 0o777).toBe(0o600);
    expect(await postern(['account', 'erase', uid, '--confirm=PSTN-0'])).toMatchObject({ code: 1 });
    expect(await postern(['account', 'erase', uid, '--confirm', uid])).toMatchObject({ code: 0 });

    const audit = await server.prisma.auditEntry.findMany({
      where: { targetId: uid },
      orderBy: { id: 'asc' },
    });
    expect(audit.map(({ action }) => action.replace('account.', '')).join(' ')).toBe(
      'created reset_link_issued topped_up status_changed exported erased',
    );
  });

  it('to create an admin and reset the password, from standard input', async () => {
    const email = 'second@example.com';
    expect(await postern(['admin', 'create', email], 'short\n')).toEqual({
      code: 1,
      error: expect.stringMatching(/^password: /),
    });
    expect(await postern(['admin', 'create', email], `${PASSWORD}\n`)).toMatchObject({
      code: 0,
      workspaceId: server.workspaceId,
    });
    await postern(['admin', 'reset-password', email], 'another made-up one\r\n');
    const { api } = newBrowser(server);
    await api.auth.login.mutate({ email, password: 'another made-up one' });
    await addApp(api);
    await postern(['admin', 'remove-factors', email]);
    const { login } = server.stranger().api.auth;
    await login.mutate({ email, password: 'another made-up one' });
    expect(await refusal(login.mutate({ email, password: PASSWORD }))).toMatchObject({ httpStatus: 401 });
  });

  it('to switch maintenance, through a socket that no other user reaches', async () => {
    await postern(['maintenance', 'on']);
    expect((await fetch(`${server.url}/portal/`)).status).toBe(503);
    await postern(['maintenance', 'off']);
    expect(server.services.maintenance.isOn).toBe(false);
    expect(statSync(join(server.storage.DATA_DIR, 'control')).mode & 0o777).toBe(0o700);
  });
});

describe('the command line', SLOW, () => {
  it('sets up, backs up and restores without a server', async () => {
    const env = { ...(await createStorage()) };
    expect(await json(['admin', 'create', OWNER_EMAIL], env, PASSWORD)).toMatchObject({ code: 0 });
    const path = (await runCommand(['backup', 'create'], env)).stdout.trimEnd().split('\n').at(-1)!;
    const { items } = await json(['backup', 'list'], env);
    expect(items).toMatchObject([{ path, kind: 'manual' }]);
    expect(await json(['backup', 'verify', items[0].name], env)).toMatchObject({ code: 0, path });
    expect(await runCommand(['backup', 'restore', path], env)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('--yes'),
    });
    expect(await json(['backup', 'restore', path, '--yes'], env)).toMatchObject({
      code: 0,
      keptAside: expect.any(String),
    });
  });

  it('exits with 2 for wrong usage, and creates no database by mistake', async () => {
    const env = { DATA_DIR: join((await createStorage({ embedded: true, empty: true })).DATA_DIR, 'typo') };
    expect(await runCommand(['admin', 'create', OWNER_EMAIL, PASSWORD], env)).toMatchObject({ code: 2 });
    expect(await runCommand(['account', 'top-up', 'PSTN-0', '1.000'], env)).toMatchObject({ code: 2 });
    expect(await json(['backup', 'create'], env)).toEqual({
      code: 1,
      error: expect.stringContaining('no database'),
    });
    expect(existsSync(env.DATA_DIR)).toBe(false);
  });

  it('lifts the block on an address', async () => {
    const server = await startTestServer();
    onTestFinished(server.close);
    const stranger = server.holderOf('none', { 'x-forwarded-for': '2001:db8:1:2::7' });
    await refusal(stranger.api.customer.login.mutate({ uid: 'PSTN-AAAA-AAAA-AAAA', password: PASSWORD }));
    expect(await json(['unblock', '2001:DB8:1:2::9'], server.storage)).toEqual({ code: 0, forgotten: 1 });
  });

  it.skipIf(lacks('redis'))('has a doctor that tells the healthy from the broken', async () => {
    const [server, redis, smtp] = await Promise.all([startTestServer(), startRedis(), startSmtp()]);
    onTestFinished(async () => void (await Promise.all([server.close(), redis.stop(), smtp.stop()])));
    const { api } = server.owner;
    await api.accounts.create.mutate({
      workspaceId: server.workspaceId,
      name: 'A',
      email: 'a@example.com',
      credits: 2,
    });
    await api.backups.create.mutate();
    const healthy = await json(['doctor'], { ...server.storage, REDIS_URL: redis.url, SMTP_URL: smtp.url });
    expect(healthy.code).toBe(0);
    expect(statuses(healthy)).toMatchObject({ database: 'ok', ledger: 'ok', redis: 'ok', mail: 'ok' });

    await server.prisma.account.updateMany({ data: { balance: 1 } });
    const { lastSuccess, folder } = await api.backups.status.query();
    truncateSync(join(folder, lastSuccess!.fileName), 100);
    const nobody = `user:secret@127.0.0.1:${await freePort()}`;
    const broken = await json(['doctor'], {
      ...server.storage,
      REDIS_URL: `redis://${nobody}`,
      SMTP_URL: `smtp://${nobody}`,
    });
    expect(broken.code).toBe(1);
    expect(statuses(broken)).toMatchObject({
      backups: 'failed',
      ledger: 'failed',
      redis: 'failed',
      mail: 'failed',
    });
    expect(JSON.stringify(broken)).not.toContain('secret');
  });
});
