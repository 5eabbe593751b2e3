import { randomBytes } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_UPLOAD_BYTES, MEBIBYTE } from '@postern/contract/limits';
import { CHECKOUT, type RunningPostern, servePostern } from '@postern/testkit/release';
import { colourScan } from './capacity/colour-scan.ts';
import { OWNER, openDesk } from './files/desk.ts';
import type { Figures } from './report.ts';
import type { Site } from './site.ts';
import { summarise } from './statistics.ts';
import { cpuMsOf, peakMiBOf, watchNewProcesses } from './usage.ts';

const UPLOADS_AT_ONCE = 30;
const SCANS = 8;
const BACKUPS_KEPT = 48;
const BACKUP_TIMEOUT_MS = 900_000;

function bytesIn(folder: string): number {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => statSync(join(folder, name)))
    .reduce((sum, entry) => sum + (entry.isFile() ? entry.size : 0), 0);
}

/** Waits for the next scheduled backup, and gives the bytes that it has added. */
async function awaitBackup(
  { child, output }: RunningPostern,
  folder: string,
  label: string,
): Promise<number> {
  const count = (): number => output().split('Made a backup').length;
  const [before, cpuMs, bytes, startedAt] = [count(), cpuMsOf(child.pid), bytesIn(folder), Date.now()];
  while (count() === before) {
    if (Date.now() > startedAt + BACKUP_TIMEOUT_MS) throw new Error(`No backup was made:\n${output()}`);
    await sleep(200);
  }
  const added = bytesIn(folder) - bytes;
  console.log(`${label}: ${cpuMsOf(child.pid) - cpuMs} ms of CPU, ${Math.round(added / 1024)} KiB`);
  return added;
}

/** Peak memory and backups of 1.5 GB, on the embedded database. It takes minutes and 5 GB of disk, and reads Linux's /proc. */
export async function measureCapacity(site: Site): Promise<Figures> {
  const BACKUP_DIR = join(site.folder, 'capacity-backups');
  const serve = (BACKUP_INTERVAL_MINUTES = '0'): Promise<RunningPostern> =>
    servePostern(CHECKOUT, {
      DATA_DIR: join(site.folder, 'capacity'),
      ADMIN_EMAIL: OWNER.email,
      ADMIN_PASSWORD: OWNER.password,
      TRUSTED_PROXIES: '127.0.0.1',
      BACKUP_DIR,
      BACKUP_INTERVAL_MINUTES,
    });

  const endWatch = watchNewProcesses();
  let server = await serve();
  const firstStart = endWatch();

  const scan = await colourScan();
  console.log(`A scan is ${(scan.length / MEBIBYTE).toFixed(1)} MiB.`);
  let desk = await openDesk(server.url, randomBytes(MAX_UPLOAD_BYTES));
  const scanPeaks: number[] = [];
  while (scanPeaks.length < SCANS) {
    await desk.offer(scan);
    scanPeaks.push(Math.round(peakMiBOf(server.child.pid)));
  }
  console.log('Peak MiB after each scan:', scanPeaks.join(', '));

  await server.stop();
  server = await serve();
  desk = await openDesk(server.url, randomBytes(MAX_UPLOAD_BYTES));
  for (let round = 0; round < 2; round++) {
    // Files with the same content would be backed up as one.
    await Promise.all(
      Array.from({ length: UPLOADS_AT_ONCE }, () => desk.upload(randomBytes(MAX_UPLOAD_BYTES))),
    );
  }
  const uploads = peakMiBOf(server.child.pid);

  await server.stop();
  server = await serve('1');
  const first = await awaitBackup(server, BACKUP_DIR, 'The first backup');
  const next = await awaitBackup(server, BACKUP_DIR, 'The next one, with the idle minute before it');
  const backups = peakMiBOf(server.child.pid);
  await server.stop();

  const dataBytes = (2 * UPLOADS_AT_ONCE + 2) * MAX_UPLOAD_BYTES + scan.length;
  return {
    firstStartPeakMiB: summarise([firstStart]),
    scansPeakMiB: summarise([Math.max(...scanPeaks)]),
    uploadsPeakMiB: summarise([uploads]),
    backupsPeakMiB: summarise([backups]),
    backupsVsData: summarise([(first + (BACKUPS_KEPT - 1) * next) / dataBytes]),
  };
}
