import { buildRelease, CHECKOUT, servePostern } from '@postern/testkit/release';
import pg from 'pg';
import { connect, timeCall } from './http.ts';
import { LOAD_READERS, readerCall } from './portal/seed-readers.ts';
import { type Figures, printTable } from './report.ts';
import type { Site } from './site.ts';
import { alternate, ratio, summarise } from './statistics.ts';

const CONNECTIONS = 64;
const ROUND_MS = 1500;

interface Side {
  port: number;
  turns: number;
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
  await client.end();
  return { port: Number(new URL(server.url).port), turns: 0, stop: () => server.stop() };
}

async function callsPerSecond(side: Side): Promise<number> {
  const [startedAt, turnsBefore] = [performance.now(), side.turns];
  await Promise.all(
    Array.from({ length: CONNECTIONS }, async () => {
      const client = connect(side.port);
      do await timeCall(client, ...readerCall(++side.turns));
      while (performance.now() < startedAt + ROUND_MS);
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
  await alternate(sides, 2, callsPerSecond);
  const rates = await alternate(sides, rounds, callsPerSecond);
  await Promise.all(sides.map((side) => side.stop()));

  printTable(['this build', 'b0377b3'], (_name, side) => ({
    'portal reports a second': summarise(rates[side] ?? []),
  }));
  const [ours = [], released = []] = rates;
  return { portalReportVsRelease: ratio(ours, released) };
}
