import fs from 'node:fs';
import { join } from 'node:path';
import { lacks } from '@postern/testkit/programs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { FEATURES } from '../../../app/features.ts';
import { freeze } from '../../../modules/delivery/reports/snapshot.ts';
import { refusal, staffClient } from '../../../testing/clients.ts';
import { dumpTables } from '../../../testing/dump.ts';
import { seedCandidate, seedDocument } from '../../../testing/seed.ts';
import { seedRelease } from '../../../testing/seed-customer.ts';
import type { TestServer } from '../../../testing/server.ts';
import { PASSWORD } from '../../../testing/server.ts';
import { createStorage } from '../../../testing/storage.ts';
import { readMigrations } from '../../db/migrate.ts';
import { connectDatabase } from '../../db/open-database.ts';
import { sampleReport } from '../../pdf/sample-report.fixture.ts';
import { readSettings } from '../../settings.ts';
import { backUp, restart, start } from '../backups.fixture.ts';
import { readHistory } from '../history/stored-history.ts';
import { loadBackup } from '../load-backup.ts';
import { restoreBackup } from '../restore-backup.ts';
import { verifyBackup } from '../verify-backup.ts';
import { journalFolders } from './files.ts';

async function seedLink({ owner, workspaceId }: TestServer) {
  const { candidateId } = await seedCandidate(owner, workspaceId);
  return owner.api.links.issue.mutate({ audience: 'candidate', targetId: candidateId });
}

const opens = (server: TestServer, url: string) =>
  server
    .holderOf(url)
    .api.candidate.notes.query()
    .then(
      () => true,
      (error) => (error.data.httpStatus < 500 ? false : error),
    );

function journalFiles(server: TestServer) {
  return journalFolders(server.services.settings).flatMap((folder) =>
    fs
      .readdirSync(folder, { recursive: true })
      .filter((name) => name.endsWith('.jsonl'))
      .map((name) => join(folder, name)),
  );
}

afterEach(() => vi.restoreAllMocks());

describe('after a restore', () => {
  it('erased people stay erased, links dead, and sessions ended', async () => {
    const server = await start();
    const { owner, workspaceId } = server;
    const { candidateId } = await seedCandidate(owner, workspaceId, 'Marker Candidate');
    const { uid } = await owner.api.accounts.create.mutate({
      workspaceId,
      name: 'Marker',
      email: 'marker@example.com',
    });
    const [kept, revoked, rotated] = [await seedLink(server), await seedLink(server), await seedLink(server)];
    const path = await backUp(server);

    await owner.api.privacy.eraseCandidate.mutate({ candidateId, confirmName: 'Marker Candidate' });
    await owner.api.accounts.erase.mutate({ uid, confirmUid: uid });
    await owner.api.links.revoke.mutate({ linkId: revoked.id });
    const replacement = await owner.api.links.rotate.mutate({ linkId: rotated.id });
    for (const file of journalFiles(server)) expect(fs.readFileSync(file, 'utf8')).not.toMatch(/marker/i);

    const { result, restored } = await restart(server, path);
    expect(result.replayed).toEqual({
      'candidate.erased': 1,
      'account.erased': 1,
      'link.revoked': 1,
      'link.rotated': 1,
    });
    expect(await dumpTables(restored.database)).not.toMatch(/marker/i);
    expect(await Promise.all([kept, revoked, rotated].map(({ url }) => opens(restored, url)))).toEqual([
      true,
      false,
      false,
    ]);
    expect(
      await refusal(staffClient(restored.url, { cookie: owner.cookie }).api.auth.me.query()),
    ).toMatchObject({ httpStatus: 401 });
    expect(await restored.prisma.auditEntry.findMany({ where: { action: 'account.erased' } })).toMatchObject([
      { actorId: owner.id },
    ]);

    const undone = await restart(restored, result.keptAside!);
    expect(undone.result.replayed).toEqual({});
    expect(await opens(undone.restored, replacement.url)).toBe(true);
  }, 180_000);

  it('access that was taken away stays away', async () => {
    const server = await start();
    const { workspaceId, prisma } = server;
    const { api } = server.owner;
    const { engagementId, candidateId } = await seedCandidate(server.owner, workspaceId);
    const [removed, demoted, disabled] = [
      await server.addUser('read'),
      await server.addUser('admin'),
      await server.addUser('read'),
    ];
    const documentId = await seedDocument(server.owner, candidateId);
    await api.documents.release.mutate({ documentId, audience: 'company' });
    await api.documents.release.mutate({ documentId, audience: 'candidate' });
    const note = await api.notes.create.mutate({
      subjectType: 'candidate',
      subjectId: candidateId,
      body: 'A',
      sharedWithCompany: true,
    });
    const { uid } = await api.accounts.create.mutate({ workspaceId, name: 'A', email: 'a@example.com' });
    await api.services.create.mutate({ workspaceId, name: 'Revoked', level: 'read' });
    await api.services.create.mutate({ workspaceId, name: 'Rotated', level: 'read' });
    const [revoked, rotated] = await prisma.service.findMany();
    const link = await seedLink(server);
    const ssoIdentities = { create: { issuer: 'https://sso.example.com', subject: 'needs no password' } };
    await prisma.user.create({ data: { name: 'Sam', email: 'sam@example.com', ssoIdentities } });
    const path = await backUp(server);

    await api.members.remove.mutate({ workspaceId, userId: removed.id });
    await api.members.grant.mutate({
      entityType: 'workspace',
      entityId: workspaceId,
      userId: demoted.id,
      level: 'read',
    });
    await api.installation.setUserDisabled.mutate({ userId: disabled.id, disabled: true });
    await demoted.api.auth.changePassword.mutate({
      currentPassword: PASSWORD,
      newPassword: 'another made-up one',
    });
    await api.documents.withdraw.mutate({ documentId, audience: 'company' });
    await api.notes.update.mutate({ noteId: note.id, sharedWithCompany: false });
    await api.accounts.setStatus.mutate({ uid, status: 'suspended' });
    await api.services.revoke.mutate({ serviceId: revoked!.id });
    await api.services.rotate.mutate({ serviceId: rotated!.id, graceHours: 0 });
    await api.privacy.setLegalHold.mutate({ engagementId, isHeld: true });
    const { expiresAt } = await api.links.extend.mutate({
      linkId: link.id,
      expiresAt: new Date(Date.now() + 60_000).toISOString(),
    });

    const { result, restored } = await restart(server, path);
    const db = restored.prisma;
    const userOf = ({ id }: { id: string }) =>
      db.user.findUnique({ where: { id }, include: { permissions: true } });
    expect(await userOf(removed)).toMatchObject({ permissions: [] });
    expect(await userOf(demoted)).toMatchObject({ passwordHash: null, permissions: [{ level: 'read' }] });
    expect(await userOf(disabled)).toMatchObject({ disabledAt: expect.any(Date) });
    expect(result.withoutPassword).toEqual([demoted.email]);
    expect(await db.document.findFirst()).toMatchObject({
      releasedToCompanyAt: null,
      releasedToCandidateAt: expect.any(Date),
    });
    expect(await db.note.findFirst()).toMatchObject({ sharedWithCompany: false });
    expect(await db.account.findFirst()).toMatchObject({ status: 'suspended' });
    expect(await db.service.findMany({ include: { keys: true } })).toMatchObject([
      { id: rotated!.id, keys: [] },
    ]);
    expect(await db.legalHold.findMany()).toMatchObject([{ engagementId, liftedAt: null }]);
    expect(await db.link.findFirst()).toMatchObject({ expiresAt: new Date(expiresAt!) });
  }, 120_000);

  it('a note that was unshared or deleted stays out of released reports', async () => {
    const server = await start();
    const { notes } = server.owner.api;
    const subjectId = await seedRelease(server, null);
    const share = async (text: string) => {
      const input = { subjectType: 'engagement', subjectId, body: text, sharedWithCompany: true } as const;
      return { id: (await notes.create.mutate(input)).id, text };
    };
    const [kept, unshared, deleted] = [await share('Kept'), await share('Unshared'), await share('Deleted')];
    await server.prisma.report.updateMany({
      data: freeze(sampleReport(2, { notes: [kept, unshared, deleted] })),
    });
    const path = await backUp(server);
    await notes.update.mutate({ noteId: unshared.id, sharedWithCompany: false });
    await notes.delete.mutate({ noteId: deleted.id });

    const { prisma } = (await restart(server, path)).restored;
    expect(await prisma.report.findMany()).toMatchObject([{ snapshot: { notes: [kept] } }]);
  }, 120_000);

  it("Firebase's cookies have ended, and retention gives its notice again", async () => {
    const server = await start();
    await server.prisma.privacySettings.create({
      data: { workspaceId: server.workspaceId, retentionChangedAt: new Date(0) },
    });
    const { prisma } = (await restart(server, await backUp(server))).restored;
    expect(await prisma.firebaseCutoff.findMany()).toMatchObject([{ userId: server.owner.id }]);
    expect((await prisma.privacySettings.findFirstOrThrow()).retentionChangedAt).not.toEqual(new Date(0));
  });

  it('that crashed before its replay, the next start replays, even past a torn line', async () => {
    const server = await start();
    const link = await seedLink(server);
    const path = await backUp(server);
    for (const file of journalFiles(server)) fs.appendFileSync(file, '\n{"id":"cut sho');
    await server.owner.api.links.revoke.mutate({ linkId: link.id });
    await server.close();

    const database = await connectDatabase(server.storage);
    await loadBackup({ database, features: FEATURES }, await verifyBackup(path), {
      migrations: readMigrations(),
      history: await readHistory(database),
    });
    expect(await database.prisma.link.count()).toBe(1);
    await database.close();
    expect(await opens(await start({ storage: server.storage }), link.url)).toBe(false);
  });

  it('on another machine, the journal beside the backup counts', async () => {
    const server = await start();
    const link = await seedLink(server);
    const path = await backUp(server);
    await server.owner.api.links.revoke.mutate({ linkId: link.id });
    const elsewhere = readSettings({ ...(await createStorage({ empty: true })) });
    expect((await restoreBackup(elsewhere, FEATURES, path)).replayed).toEqual({ 'link.revoked': 1 });
  });

  it.skipIf(lacks('postgres'))('what a replica with another disk did counts', async () => {
    const server = await start();
    const link = await seedLink(server);
    const path = await backUp(server);
    const replica = await start({
      storage: { ...server.storage, DATA_DIR: join(server.storage.DATA_DIR, 'second') },
    });
    await replica.owner.api.links.revoke.mutate({ linkId: link.id });
    await replica.close();
    expect(await opens((await restart(server, path)).restored, link.url)).toBe(false);
  });
});

describe('the journal', () => {
  it('is synced before the answer, and an answer is an error if no copy could be written', async () => {
    const server = await start();
    const [first, second, third] = [await seedLink(server), await seedLink(server), await seedLink(server)];
    const synced = new Set<number>();
    const { fsyncSync } = fs;
    vi.spyOn(fs, 'fsyncSync').mockImplementation((fd) => {
      synced.add(fs.fstatSync(fd).ino);
      fsyncSync(fd);
    });
    await server.owner.api.links.revoke.mutate({ linkId: first.id });
    const states = journalFiles(server)
      .map((file) => fs.statSync(file))
      .map(({ ino, mode }) => [synced.has(ino), mode & 0o777]);
    expect(states).toEqual([
      [true, 0o600],
      [true, 0o600],
    ]);

    const fail = () => {
      throw new Error('ENOSPC');
    };
    const append = vi.spyOn(fs, 'appendFileSync').mockImplementationOnce(fail);
    await server.owner.api.links.revoke.mutate({ linkId: second.id });
    append.mockImplementation(fail);
    expect(await refusal(server.owner.api.links.revoke.mutate({ linkId: third.id }))).toMatchObject({
      httpStatus: 500,
    });
    expect(await opens(server, third.url)).toBe(false);
  });

  it('holds nothing that was rolled back', async () => {
    const server = await start();
    const { owner, workspaceId } = server;
    expect(await refusal(owner.api.members.remove.mutate({ workspaceId, userId: owner.id }))).toMatchObject({
      reason: 'last_admin',
    });
    for (const file of journalFiles(server))
      expect(fs.readFileSync(file, 'utf8')).not.toContain('member.removed');
  });
});
