import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { freePort } from '../packages/testkit/src/daemon.ts';
import { startPostgres } from '../packages/testkit/src/postgres.ts';
import { buildRelease, CHECKOUT, runPostern, servePostern } from '../packages/testkit/src/release.ts';
import { type Smtp, startSmtp } from '../packages/testkit/src/smtp.ts';
import { ADMIN, emptyFolder, removeFolders, run } from './testing/outside.ts';
import { httpClient, portalClient, signIn, tokenOf } from './testing/release/client.ts';
import { INVITED, PASSWORD, PATIENCE } from './testing/release/fill.ts';
import { leaveBehind, type Settings } from './testing/release/leave-behind.ts';
import { readPortal, readThroughSdk } from './testing/release/read-back.ts';

let release: string;

beforeAll(async () => {
  release = await buildRelease();
  await run(CHECKOUT, process.execPath, ['scripts/turbo.mjs', 'run', 'build']);
});
afterAll(removeFolders);

describe.each(['the embedded database', 'PostgreSQL'])('what the release stored in %s', (database) => {
  const cleanUps: (() => Promise<void>)[] = [];
  let smtp: Smtp;
  let url: string;
  let settings: Settings;
  let left: Awaited<ReturnType<typeof leaveBehind>>;

  // Every server gets the same port, so that the release's links and clients stay as they are.
  async function newInstallation(): Promise<Settings> {
    const postgres = database === 'PostgreSQL' ? await startPostgres() : undefined;
    if (postgres) cleanUps.push(postgres.stop);
    return {
      DATA_DIR: emptyFolder(),
      ...(postgres && { DATABASE_URL: postgres.url }),
      PORT: new URL(url).port,
      SMTP_URL: smtp.url,
      MAIL_FROM: 'reports@example.com',
      BACKUP_INTERVAL_MINUTES: '0',
    };
  }

  beforeAll(async () => {
    smtp = await startSmtp();
    cleanUps.push(smtp.stop);
    url = `http://127.0.0.1:${await freePort()}`;
    settings = await newInstallation();
    left = await leaveBehind(release, settings, smtp);
  });
  afterAll(() => Promise.all(cleanUps.map((cleanUp) => cleanUp())));

  it('fills every table, and has a job in pg-boss and one before it', () => {
    expect(Object.keys(left.rowCounts)).toHaveLength(43);
    expect(Object.keys(left.rowCounts).filter((table) => left.rowCounts[table] === 0)).toEqual([]);
    expect(left.rowCounts.FileChunk).toBeGreaterThan(left.rowCounts.StoredFile!);
    expect(left.jobStates).toEqual(['retry', null]);
  });

  function itIsWhole(changedAnswers = () => ({})) {
    it("gives the release's SDK the same answers and files", async () => {
      const answers = await readThroughSdk(release, left.filled);
      for (const [call, before] of Object.entries({ ...left.answers, ...changedAnswers() })) {
        let now = answers[call];
        // Newest first. What today's code has recorded since is no loss.
        if (call.startsWith('audit.list')) now = now.slice(-before.length);
        expect.soft({ answer: now }, call).toMatchObject({ answer: before });
      }
    });

    it('shows the same to the holders of links and to the customer', async () => {
      expect(await readPortal(url, left.filled)).toMatchObject(left.portal);
    });

    it('keeps a revoked link shut and an erased candidate gone', async () => {
      const { sdk, journaled } = left.filled;
      await expect(portalClient(url, journaled.token).query('company.report')).rejects.toThrow(
        'link_unknown',
      );
      await expect(sdk.candidates.get({ candidateId: journaled.candidateId })).rejects.toMatchObject({
        reason: 'forbidden',
      });
    });

    it('does not charge a repeated charge again', async () => {
      const { sdk, uid, charge } = left.filled;
      const { balance } = await sdk.accounts.get({ uid });
      await sdk.credits.charge(charge);
      expect(await sdk.accounts.get({ uid })).toMatchObject({ balance: Number(balance) });
    });

    it('lets in the same staff, with the same rights', async () => {
      const { engagementId, journaled, joinToken } = left.filled;
      const colleague = await signIn(url, { email: 'colleague@example.com', password: PASSWORD });
      expect(await colleague.query('engagements.get', { engagementId })).toMatchObject({
        title: 'Team lead',
      });
      await expect(colleague.mutate('engagements.update', { engagementId, title: 'New' })).rejects.toThrow(
        'answered 403',
      );
      await expect(
        colleague.query('engagements.get', { engagementId: journaled.engagementId }),
      ).rejects.toThrow('answered 403');
      await expect(signIn(url, { email: 'leaver@example.com', password: PASSWORD })).rejects.toThrow(
        /answered 40[13]/,
      );
      expect(await httpClient(`${url}/admin`).mutate('join.describe', { token: joinToken })).toMatchObject({
        email: 'newcomer@example.com',
      });
    });
  }

  async function expectInvitations(invitation: object) {
    const staff = await signIn(url, ADMIN);
    await vi.waitFor(async () => {
      const { items } = await staff.query('invitations.list', left.invited);
      expect(items.filter(({ email }) => INVITED.includes(email))).toMatchObject([
        { invitation },
        { invitation },
      ]);
    }, PATIENCE);
  }

  describe("opened by today's code", () => {
    beforeAll(async () => {
      const server = await servePostern(CHECKOUT, settings);
      return () => server.stop();
    });

    itIsWhole();

    it('keeps sessions and a reset link', async () => {
      const { staff, shop, resetToken, uid } = left.filled;
      expect(JSON.stringify(await staff.query('auth.me'))).toContain(ADMIN.email);
      expect(await shop.query('customer.me')).toMatchObject({ name: 'Example Customer' });
      const password = 'a new made-up password';
      await portalClient(url).mutate('customer.setPassword', { token: resetToken, password });
      expect(await portalClient(url).mutate('customer.login', { uid, password })).toHaveProperty('token');
    });

    it('sends each pending mail once, with a link that opens', async () => {
      await expectInvitations({ status: 'sent' });
      expect(smtp.mails.flatMap(({ recipients }) => recipients).sort()).toEqual(INVITED);
      for (const address of INVITED) {
        const report = await portalClient(url, tokenOf(smtp.linkFor(address))).query('candidate.report');
        expect(JSON.stringify(report)).toContain(address.split('@')[0]);
      }
    });
  });

  describe("restored by today's code from the release's backup and journal", () => {
    beforeAll(async () => {
      smtp.mails.length = 0;
      const empty = await newInstallation();
      await runPostern(CHECKOUT, ['backup', 'restore', left.backup, '--yes'], empty);
      const server = await servePostern(CHECKOUT, empty);
      return () => server.stop();
    });

    // A restore ends every session.
    itIsWhole(() => ({ [`signIns.list ${JSON.stringify({ uid: left.filled.uid })}`]: [] }));

    it('gives up the pending mails, which may have gone out since', async () => {
      await expectInvitations({ status: 'failed', problem: 'restored' });
      expect(smtp.mails).toEqual([]);
    });
  });
});
