import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { PDF_BYTES } from '@postern/server/testing/seed';
import { useServer } from '@postern/server/testing/use-server';
import { freePort } from '@postern/testkit/daemon';
import { expect, it, onTestFinished } from 'vitest';
import { addService } from './testing/service.ts';

const EXAMPLE = fileURLToPath(new URL('../examples/applicant-tracking', import.meta.url));
const server = useServer({ env: { WEBHOOK_ALLOWED_HOSTS: '127.0.0.1' } });

it('keeps the made-up applicant-tracking system in step, by feed and by webhook', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'postern-ats-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'ats.json');
  const args = [join(EXAMPLE, 'main.mjs'), path];
  const { workspaceId, prisma } = server;
  const staff = (await addService(server)).connect();
  const key = await (await addService(server, 'write')).addKey();
  const env = { POSTERN_URL: server.url, POSTERN_CREDENTIAL: key };
  const sync = () => promisify(execFile)(process.execPath, args, { env });
  const read = () => JSON.parse(readFileSync(path, 'utf8'));
  const people = () =>
    prisma.candidate.findMany({ select: { name: true, email: true }, orderBy: { externalId: 'asc' } });

  // The second run has forgotten all that the first one did, as after a crash.
  for (const _run of [1, 2]) {
    copyFileSync(join(EXAMPLE, 'ats.json'), path);
    await sync();
  }
  expect([await prisma.engagement.count(), await prisma.candidate.count()]).toEqual([2, 3]);

  const ats = read();
  const [ada, tomasz] = ats.jobs[0].applicants;
  const candidateId = ada.postern.id;
  await staff.candidates.update({ candidateId, email: 'corrected@example.com' });
  await staff.candidates.delete({ candidateId: tomasz.postern.id });
  await staff.engagements.delete({ engagementId: ats.jobs[1].postern.id });
  ada.name = 'Ada Brandt-Lind';
  tomasz.name = 'Tomasz Wren-Lind';
  ats.jobs[0].applicants.push(
    { id: 'applicant-300', name: 'Bad Address', email: 'none' },
    { id: 'applicant-301', name: 'Jon Vale' },
  );
  writeFileSync(path, JSON.stringify(ats));

  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const { secret } = await staff.webhooks.create({ workspaceId, url });
  const listener = spawn(process.execPath, [...args, String(port)], {
    env: { ...env, POSTERN_WEBHOOK_SECRET: secret },
  });
  onTestFinished(() => void listener.kill());
  await Promise.race([once(listener.stdout, 'data'), once(listener, 'exit')]);
  expect(await people()).toEqual([
    { name: 'Ada Brandt-Lind', email: 'corrected@example.com' },
    { name: 'Jon Vale', email: null },
  ]);
  expect(read().jobs[0].applicants[2].problem).toHaveProperty('email');
  expect(read().jobs[1].postern).toHaveProperty('deletedAt');
  expect(readFileSync(path, 'utf8')).not.toMatch(/tomasz|mirela/i);
  expect((await fetch(url, { method: 'POST', body: '{}' })).status).toBe(401);

  const subject = { subjectType: 'candidate', subjectId: candidateId } as const;
  const { id } = await staff.upload('/documents', subject, new File([PDF_BYTES], 'Report.pdf'));
  await staff.documents.release({ documentId: id, audience: 'candidate' });
  const link = await staff.links.issue({ audience: 'candidate', targetId: candidateId });
  await (await server.holderOf(link.url).fetch(`/portal/files/candidate/documents/${id}`)).arrayBuffer();
  await expect
    .poll(() => read().jobs[0].applicants[0].postern.readBy, { timeout: 30_000 })
    .toEqual({ candidate: expect.any(String) });

  // What a restore leaves: a later applicant is gone, and a later name is undone.
  await prisma.candidate.deleteMany({ where: { externalId: 'applicant-301' } });
  await prisma.candidate.update({ where: { id: candidateId }, data: { name: 'Ada Brandt' } });
  await prisma.event.create({ data: { workspaceId, type: 'workspace.restored', data: { workspaceId } } });
  await expect
    .poll(people, { timeout: 30_000 })
    .toMatchObject([{ name: 'Ada Brandt-Lind' }, { name: 'Jon Vale' }]);
});
