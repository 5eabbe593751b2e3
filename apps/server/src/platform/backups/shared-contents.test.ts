import { createHash, randomBytes } from 'node:crypto';
import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { PDF_BYTES, seedCandidate, seedDocument } from '../../testing/seed.ts';
import { backUp, backUpLater, comparableRows, restart, start } from './backups.fixture.ts';
import { backupFolder } from './folder.ts';
import { verifyBackup } from './verify-backup.ts';

const madeUpPdf = (bytes: number) => Buffer.concat([PDF_BYTES, randomBytes(bytes), PDF_BYTES]);
const sha256Of = (bytes: Buffer) => createHash('sha256').update(bytes).digest('hex');

async function withDocuments(sizes: number[], embedded = false) {
  const server = await start({ embedded });
  const { candidateId } = await seedCandidate(server.owner, server.workspaceId);
  const files = sizes.map(madeUpPdf);
  const ids = [];
  for (const bytes of files) ids.push(await seedDocument(server.owner, candidateId, 'Report.pdf', bytes));
  const folder = backupFolder(server.services.settings);
  const stored = () =>
    fs
      .readdirSync(folder, { recursive: true })
      .map((name) => join(folder, name))
      .filter((path) => fs.statSync(path).isFile());
  const contents = () => stored().filter((path) => basename(dirname(dirname(path))) === 'contents');
  return { server, candidateId, files, ids, stored, contents };
}

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

it('reads and stores an unchanged file once, and restores it from any backup', async () => {
  const { server, candidateId, files, stored } = await withDocuments([1_500_000, 10], true);
  await seedDocument(server.owner, candidateId, 'The same again.pdf', files[1]);
  const rows = await comparableRows(server.database);
  const query = vi.spyOn(server.database, 'query');
  const chunksRead = () => query.mock.calls.filter(([text]) => text.startsWith('SELECT bytes')).length;

  await backUpLater(server, 48);
  expect(chunksRead()).toBe(3 + 1);
  let last = '';
  for (let hour = 1; hour < 48; hour++) last = await backUpLater(server, 48);
  expect(chunksRead()).toBe(3 + 1);
  // All 48 hold the rows, and one copy of the file.
  expect(stored().reduce((sum, path) => sum + fs.statSync(path).size, 0)).toBeLessThan(1.5 * 1_500_000);

  vi.useRealTimers();
  const { restored } = await restart(server, last);
  expect(await comparableRows(restored.database)).toEqual(rows);
}, 240_000);

it('drops a content with the last backup that needs it, while a manual backup stands alone', async () => {
  const { server, files, ids, contents } = await withDocuments([10, 20]);
  const rows = await comparableRows(server.database);
  const manual = await backUp(server);
  await backUpLater(server, 2);
  await server.prisma.document.delete({ where: { id: ids[0] } });
  await backUpLater(server, 2);
  expect(contents()).toHaveLength(2);
  await backUpLater(server, 2);
  expect(contents().map((path) => basename(path))).toEqual([sha256Of(files[1])]);

  vi.useRealTimers();
  const alone = join(server.storage.DATA_DIR, 'alone.jsonl.gz');
  fs.renameSync(manual, alone);
  fs.rmSync(dirname(manual), { recursive: true });
  expect(await comparableRows((await restart(server, alone)).restored.database)).toEqual(rows);
});

it('notices a damaged or missing content before it restores anything, and stores it again', async () => {
  const { server, files, contents } = await withDocuments([600_000]);
  const path = await backUpLater(server, 2);
  const [content] = contents();
  fs.writeFileSync(content, Buffer.from(files[0]).fill(0, 590_000, 590_010));
  await expect(verifyBackup(path)).rejects.toThrow(`${content}, which is damaged`);
  fs.rmSync(content);
  await expect(verifyBackup(path)).rejects.toThrow(`${content}, which is missing`);
  await backUpLater(server, 2);
  await expect(verifyBackup(path)).resolves.toMatchObject({ version: 2 });
});

it('keeps as rows a file whose bytes are not those that its hash promises', async () => {
  const { server, contents } = await withDocuments([10]);
  await server.database.exec(`UPDATE "FileChunk" SET bytes = 'edited by hand'`);
  const rows = await comparableRows(server.database);
  const path = await backUpLater(server, 2);
  expect(contents()).toEqual([]);
  vi.useRealTimers();
  expect(await comparableRows((await restart(server, path)).restored.database)).toEqual(rows);
});
