import { type Smtp, startSmtp } from '@postern/testkit/smtp';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { refusal } from '../../testing/clients.ts';
import { signInCustomer } from '../../testing/seed-customer.ts';
import type { TestServer } from '../../testing/server.ts';
import { startTestServer } from '../../testing/server.ts';
import { eraseDue } from './erase-due.ts';
import {
  everythingStored,
  INVENTORY,
  markersIn,
  plantAccount,
  plantCandidate,
  textOfFile,
} from './markers.fixture.ts';

let smtp: Smtp;
let server: TestServer;
let ada: Awaited<ReturnType<typeof plantCandidate>>;
let kim: Awaited<ReturnType<typeof plantAccount>>;

beforeAll(async () => {
  smtp = await startSmtp();
  server = await startTestServer({ env: { SMTP_URL: smtp.url } });
  ada = await plantCandidate(server, 'zqada');
  kim = await plantAccount(server, 'zqkim', ada.engagementId);
});
afterAll(async () => {
  await server?.close();
  await smtp?.stop();
});

const stored = async (mark: string) => markersIn(await everythingStored(server), mark);

async function exported(path: string) {
  const json = (await (await server.owner.fetch(path)).json()) as { files: { base64: string }[] };
  const files = await Promise.all(json.files.map(({ base64 }) => textOfFile(Buffer.from(base64, 'base64'))));
  return { json, text: JSON.stringify({ ...json, files }) };
}

describe('the inventory', () => {
  it('has every table', async () => {
    const tables = await server.database.query<{ name: string }>(
      `SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public'`,
    );
    expect(tables.map(({ name }) => name).sort()).toEqual(Object.keys(INVENTORY).sort());
  });

  it.each(
    Object.entries(INVENTORY).flatMap(([table, entry]) =>
      typeof entry === 'string' ? [] : [{ table, ...entry }],
    ),
  )('has a row in $table, with a marker in every personal column', async ({ table, unmarked = [] }) => {
    const { database } = server;
    const rows = await database.query<Record<string, unknown>>(`SELECT * FROM "${table}"`);
    const columns = await database.query<{ name: string }>(
      `SELECT column_name AS name FROM information_schema.columns WHERE table_name = $1
         AND data_type IN ('text', 'character varying', 'jsonb', 'json', 'bytea', 'ARRAY', 'inet')`,
      [table],
    );
    const withoutMarker = columns
      .map(({ name }) => name)
      .filter((name) => !/^u?id$|(Ids?|Hash)$/.test(name))
      .filter((name) => !rows.some((row) => /zq(ada|kim)/.test(JSON.stringify(row[name]))));
    expect(rows).not.toEqual([]);
    expect(withoutMarker.sort()).toEqual([...unmarked].sort());
  });
});

describe('an export', () => {
  it('has all that is stored about a candidate, and nothing secret or about others', async () => {
    const { text } = await exported(`/admin/files/candidate-data/${ada.candidateId}`);
    expect(markersIn(text, 'zqada')).toEqual(await stored('zqada'));
    const fields = 'comment content evidence file internal mail name shared summary'.split(' ');
    expect(markersIn(text, 'zqada')).toEqual(expect.arrayContaining(fields.map((field) => `zqada${field}`)));
    expect(text).not.toMatch(/Bystander|zqkim|Hash"|[0-9a-f]{64}/);
    expect(text).not.toContain(server.owner.id);
  });

  it('has all that is stored about a customer, and nothing secret or about others', async () => {
    const { json, text } = await exported(`/admin/files/account-data/${kim.uid}`);
    // The search index holds each beginning of a word.
    const missing = (await stored('zqkim')).filter((marker) => !text.includes(marker));
    expect(missing).toEqual([]);
    expect(json).toMatchObject({ failedSignIns: [{ address: kim.address }] });
    expect(text).not.toMatch(/Bystander|zqada|Hash"|argon2|[0-9a-f]{64}/);
    expect(await server.owner.api.accounts.export.query({ uid: kim.uid })).toMatchObject({
      ...json,
      exportedAt: expect.any(String),
      history: expect.arrayContaining([expect.objectContaining({ action: 'account.exported' })]),
    });
  });
});

describe('erasure', () => {
  it('is refused unless the name or UID is typed again', async () => {
    const { api } = server.owner;
    const mismatch = { httpStatus: 400, reason: 'confirmation_mismatch' };
    const before = await stored('zq');
    expect(await refusal(api.accounts.erase.mutate({ uid: kim.uid, confirmUid: 'PSTN' }))).toMatchObject(
      mismatch,
    );
    const wrongName = { candidateId: ada.candidateId, confirmName: 'Ben Bystander' };
    expect(await refusal(api.privacy.eraseCandidate.mutate(wrongName))).toMatchObject(mismatch);
    expect(await stored('zq')).toEqual(before);
  });

  it('leaves of a customer the UID and the amounts, for good', async () => {
    const { api } = server.owner;
    const { uid } = kim;
    const session = await signInCustomer(server, uid);
    const ledger = await server.prisma.ledgerEntry.findMany({ where: { uid } });
    const counts = await api.accounts.erase.mutate({ uid, confirmUid: ` ${uid.toLowerCase()} ` });

    expect(await stored('zqkim')).toEqual([]);
    const left = (await everythingStored(server)).split('\n').filter((line) => line.startsWith('public.'));
    expect(left.join()).not.toContain(kim.address);
    const tables = left.filter((line) => line.includes(uid)).map((line) => line.split('"')[1]);
    expect([...new Set(tables)]).toEqual(['Account', 'AuditEntry', 'Event', 'LedgerEntry']);
    expect(await server.prisma.ledgerEntry.findMany({ where: { uid } })).toEqual(ledger);
    expect(counts).toMatchObject({ sessions: 4, failedSignIns: 1, purchases: 2, offers: 1 });
    const row = await server.prisma.auditEntry.findFirst({ where: { action: 'account.erased' } });
    expect(row).toMatchObject({ targetId: uid, actorId: server.owner.id, details: counts });

    expect(JSON.stringify(await api.accounts.export.query({ uid }))).not.toContain('zqkim');
    expect(await refusal(session.api.me.query())).toMatchObject({ httpStatus: 401 });
    expect(await refusal(signInCustomer(server, uid))).toMatchObject({ httpStatus: 401 });
    expect(await refusal(api.accounts.setStatus.mutate({ uid, status: 'active' }))).toMatchObject({
      httpStatus: 409,
    });
  });

  it('leaves nothing of a candidate, and keeps the others in reports and dossiers', async () => {
    const { candidateId, name, readDossier } = ada;
    expect(await readDossier()).toContain('zqadaname');
    const counts = await server.owner.api.privacy.eraseCandidate.mutate({
      candidateId,
      confirmName: name.toUpperCase(),
    });
    expect(counts).toMatchObject({
      companyReports: 2,
      dossiers: 1,
      ratings: 4,
      notes: 2,
      documents: 1,
      links: 1,
    });
    expect(await stored('zqada')).toEqual([]);
    expect(await readDossier()).toContain('Ben Bystander');
    expect(await stored('zqada')).toEqual([]);
    const mentions = (await everythingStored(server))
      .split('\n')
      .filter((line) => line.startsWith('public.') && line.includes(candidateId));
    expect(mentions.filter((line) => !/^public\."(AuditEntry|Event)"/.test(line))).toEqual([]);
  });

  it.each<[string, (planted: typeof ada) => Promise<unknown>]>([
    ['deleting the candidate', (planted) => server.owner.api.candidates.delete.mutate(planted)],
    ['deleting the engagement', (planted) => server.owner.api.engagements.delete.mutate(planted)],
    [
      'the end of retention',
      async ({ engagementId }) => {
        const { owner, workspaceId } = server;
        await owner.api.privacy.updateSettings.mutate({ workspaceId, retentionDays: 30 });
        await owner.api.engagements.setClosed.mutate({ engagementId, closed: true });
        await eraseDue(server.scope, new Date('2099-01-01'));
      },
    ],
  ])('is just as complete after %s', async (_way, remove) => {
    const planted = await plantCandidate(server, 'zqeva');
    await remove(planted);
    expect(await planted.readDossier()).not.toContain('zqeva');
    expect(await stored('zqeva')).toEqual([]);
  });
});
