import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_UPLOAD_BYTES } from '@postern/contract/limits';
import { CHECKOUT, servePostern } from '@postern/testkit/release';
import { type Desk, OWNER, openDesk } from './files/desk.ts';
import { type Figures, printTable } from './report.ts';
import type { Site } from './site.ts';
import { quantile, ratio, summarise } from './statistics.ts';

const MAX_ROUNDS = 3;
const MIN_GAP_MS = 40;
const IDLE_MS = 3000;
const CROWD = 200;

function times<Result>(count: number, make: () => Promise<Result>): Promise<Result[]> {
  return Promise.all(Array.from({ length: count }, make));
}

/** Calls go out by the clock and not after the last answer, so that a stall counts for every call it would meet. */
async function p95During(desk: Desk, gapMs: number, work: Promise<unknown>): Promise<number> {
  const ended = work.then(() => true);
  const waits: Promise<number>[] = [];
  for (let done = false; !done; done = await Promise.race([ended, sleep(gapMs, false)]))
    waits.push(desk.readReport());
  return quantile(await Promise.all(waits), 0.95);
}

async function medianOfCrowd(desk: Desk, downloads: number): Promise<number> {
  const cutOff = await times(downloads, desk.startDownload);
  const waits = await times(CROWD, desk.readReport);
  for (const stop of cutOff) stop();
  return quantile(waits, 0.5);
}

/** What large files do to a recipient, on the embedded database. */
export async function compareFiles(site: Site, rounds: number): Promise<Figures> {
  const server = await servePostern(CHECKOUT, {
    DATA_DIR: join(site.folder, 'embedded'),
    ADMIN_EMAIL: OWNER.email,
    ADMIN_PASSWORD: OWNER.password,
    TRUSTED_PROXIES: '127.0.0.1',
    BACKUP_INTERVAL_MINUTES: '0',
  });
  const desk = await openDesk(server.url, randomBytes(MAX_UPLOAD_BYTES));
  const waits = {
    idle: [] as number[],
    files: [] as number[],
    crowd: [] as number[],
    downloads: [] as number[],
  };

  await medianOfCrowd(desk, 0);
  // On a slow machine the calls alone must not fill the server, or their queue would never end.
  const alone: number[] = [];
  while (alone.length < 20) alone.push(await desk.readReport());
  const gapMs = Math.max(MIN_GAP_MS, 4 * quantile(alone, 0.5));
  console.log(`\nA recipient's wait on the embedded database, with a call every ${Math.round(gapMs)} ms`);
  for (let round = 0; round < Math.min(rounds, MAX_ROUNDS); round++) {
    waits.idle.push(await p95During(desk, gapMs, sleep(IDLE_MS)));
    const upload = desk.upload();
    waits.files.push(
      await p95During(desk, gapMs, Promise.all([upload, times(5, desk.download), desk.backUp()])),
    );
    await desk.remove(await upload);
    waits.crowd.push(await medianOfCrowd(desk, 0));
    waits.downloads.push(await medianOfCrowd(desk, 50));
  }
  await server.stop();

  const rows = {
    'p95, idle': waits.idle,
    'p95, beside an upload, five downloads and a backup': waits.files,
    'median of 200 at once': waits.crowd,
    'median of 200 at once, beside 50 downloads': waits.downloads,
  };
  printTable(Object.keys(rows) as (keyof typeof rows)[], (name) => ({ ms: summarise(rows[name]) }));
  return {
    stallUnderFiles: ratio(waits.files, waits.idle),
    crowdUnderDownloads: ratio(waits.downloads, waits.crowd),
  };
}
