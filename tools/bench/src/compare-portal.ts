import { buildRelease, CHECKOUT, servePostern } from '@postern/testkit/release';
import pg from 'pg';
import { connect, timeCall } from './http.ts';
import { LOAD_READERS, READERS, readerCall } from './portal/seed-readers.ts';
import { type Figures, printTable } from './report.ts';
import type { Site } from './site.ts';
import { alternate, ratio, type Summary, summarise } from './statistics.ts';

const CONNECTIONS = 64;
const ROUND_MS = 1500;

interface Side {
  port: number;
  turns: number;
  /** Makes each reader's next call their first. */
  forgetReads(): Promise<unknown>;
  stop(): Promise<void>;
}

/** Each build migrates a database of its own, which then gets the same rows. */
async function startSide(site: Site, name: string, root: string): Promise<Side> {
  const { PORT: _, ...env } = await site.createDatabase(name);
  const server = await servePostern(root, {
    ...env,
    TRUSTED_PROXIES: '127.0.0.1',
    BACKUP_INTERVAL_MINUTES: '0',
  });
  const client = new pg.Client(env.DATABASE_URL);
  await client.connect();
  await client.query(LOAD_READERS);
  await client.query('VACUUM ANALYZE');
  return {
    port: Number(new URL(server.url).port),
    turns: 0,
    // The release has no read log.
    forgetReads: async () => root === CHECKOUT && client.query('DELETE FROM "Read"'),
    stop: () => client.end().then(() => server.stop()),
  };
}

async function callsPerSecond(side: Side, maxCalls: number, maxMs = ROUND_MS): Promise<number> {
  const [startedAt, turnsBefore] = [performance.now(), side.turns];
  await Promise.all(
    Array.from({ length: CONNECTIONS }, async () => {
      const client = connect(side.port);
      do await timeCall(client, ...readerCall(++side.turns));
      while (performance.now() < startedAt + maxMs && side.turns < turnsBefore + maxCalls);
      await client.close();
    }),
  );
  return ((side.turns - turnsBefore) / (performance.now() - startedAt)) * 1000;
}

/** Candidates open their pages, on this build and on the release. */
export async function comparePortal(site: Site, rounds: number): Promise<Figures> {
  const sides = [
    await startSide(site, 'portal', CHECKOUT),
    await startSide(site, 'portal-release', await buildRelease()),
  ];
  const firstRound = (side: Side): Promise<number> =>
    side.forgetReads().then(() => callsPerSecond(side, READERS));
  await alternate(sides, 2, firstRound);
  const first = await alternate(sides, rounds, firstRound);
  for (const side of sides) await callsPerSecond(side, READERS, Number.POSITIVE_INFINITY);
  const again = await alternate(sides, rounds, (side) => callsPerSecond(side, Number.POSITIVE_INFINITY));
  await Promise.all(sides.map((side) => side.stop()));

  printTable(['this build', 'b0377b3'], (_name, side) => ({
    'first reads a second': summarise(first[side] ?? []),
    'repeated reads a second': summarise(again[side] ?? []),
  }));
  const ratioOf = ([ours = [], released = []]: number[][]): Summary => ratio(ours, released);
  return { portalReportVsRelease: ratioOf(again), firstReadVsRelease: ratioOf(first) };
}
