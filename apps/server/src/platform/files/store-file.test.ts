import { randomBytes } from 'node:crypto';
import { request } from 'node:http';
import { MAX_UPLOAD_BYTES } from '@postern/contract/limits';
import { expect, it, onTestFinished } from 'vitest';
import { seedCandidate, uploadPath } from '../../testing/seed.ts';
import { useServer } from '../../testing/use-server.ts';
import { installationOf } from '../unbound.ts';
import { readWholeFile } from './read-file.ts';
import { CHUNK_BYTES, DRAFT, purgeDrafts, storeFile, withStoredFile } from './store-file.ts';

const server = useServer();
const TYPE = 'application/octet-stream';
const bytes = randomBytes(2 * CHUNK_BYTES + 1);

it('leaves nothing of a file whose owner is refused', async () => {
  const refuse = () => Promise.reject(new Error('No owner'));
  await expect(withStoredFile(server.scope, bytes, TYPE, refuse)).rejects.toThrow('No owner');
  expect([await server.prisma.storedFile.count(), await server.prisma.fileChunk.count()]).toEqual([0, 0]);
});

it('purges the draft that a crash has left, and neither a newer one nor a whole file', async () => {
  const whole = await storeFile(server.scope, bytes, TYPE);
  const data = { workspaceId: server.workspaceId, contentType: TYPE, size: 1, sha256: DRAFT };
  await server.prisma.storedFile.create({ data });
  const installation = installationOf(server.services, null);
  await purgeDrafts(installation, new Date(Date.now() - 3_600_000));
  expect(await server.prisma.storedFile.count()).toBe(2);
  await purgeDrafts(installation, new Date(Date.now() + 1000));
  expect(await server.prisma.storedFile.count()).toBe(1);
  expect(bytes.equals(await readWholeFile(server.scope, whole))).toBe(true);
});

it('takes more uploads than fit in its memory at once, beside senders who have stalled', async () => {
  const { candidateId } = await seedCandidate(server.owner, server.workspaceId);
  const path = uploadPath(candidateId);
  const headers = {
    cookie: server.owner.cookie,
    'x-file-name': 'Slow.bin',
    'content-length': MAX_UPLOAD_BYTES,
  };
  for (let sender = 0; sender < 3; sender++) {
    const stalled = request(server.url + path, { method: 'POST', headers }).on('error', () => {});
    stalled.write('the first bytes');
    onTestFinished(() => void stalled.destroy());
  }

  const large = Buffer.alloc(MAX_UPLOAD_BYTES, bytes);
  // The first two are refused after they have been read, and must give their room back too.
  const statuses = (names: string[]) =>
    Promise.all(names.map(async (name) => (await server.owner.upload(path, name, large)).status));
  expect(await statuses(['One.pdf', 'Two.pdf'])).toEqual([400, 400]);
  expect(await statuses(['One.bin', 'Two.bin', 'Three.bin'])).toEqual([200, 200, 200]);
});
