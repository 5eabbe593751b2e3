import { fileURLToPath } from 'node:url';
import { type Daemon, freePort, startDaemon } from '@postern/testkit/daemon';
import type { Client } from 'undici';
import { OPERATIONS, type Operation } from './growth/operations.ts';
import { type Firm, seedFirm } from './growth/seed.ts';
import { connect, timeCall } from './http.ts';
import { type Figures, printTable } from './report.ts';
import type { Site } from './site.ts';
import { alternate, quantile, ratio, summarise } from './statistics.ts';

const POSTERN: string = fileURLToPath(new URL('../../../apps/server/dist/postern.js', import.meta.url));
const PEOPLE = { small: 10_000, large: 100_000 };
const ROUND_MS = 1500;
/** A prime, so that the turns visit everybody once, far apart. */
const STRIDE = 7919;

interface Side {
  firm: Firm;
  server: Daemon;
  client: Client;
  turns: number;
}

async function startSide(site: Site, size: keyof typeof PEOPLE): Promise<Side> {
  const { database, env } = await site.install(size);
  const firm = await seedFirm(database, PEOPLE[size]);
  const port = await freePort();
  const server = await startDaemon(process.execPath, [POSTERN, 'serve'], {
    env: { ...env, PORT: `${port}`, TRUSTED_PROXIES: '127.0.0.1', BACKUP_INTERVAL_MINUTES: '0' },
    ready: /Postern is running/,
  });
  return { firm, server, client: connect(port), turns: 0 };
}

function takeTurn(side: Side, operation: Operation): Promise<number> {
  const turn = ++side.turns;
  return timeCall(side.client, ...operation(side.firm, (turn * STRIDE) % side.firm.people, turn));
}

/** The two servers take turns call by call. Gives the p95 of each. */
async function runRound(sides: Side[], operation: Operation): Promise<number[]> {
  const endAt = performance.now() + ROUND_MS;
  const times: number[][] = sides.map(() => []);
  while (performance.now() < endAt) {
    const more = await alternate(sides, 2, (side) => takeTurn(side, operation));
    for (const [index, ms] of more.entries()) times[index]?.push(...ms);
  }
  return times.map((ms) => quantile(ms, 0.95));
}

export async function compareSizes(site: Site, rounds: number): Promise<Figures> {
  console.log('Filling two databases…');
  const sides = await Promise.all([startSide(site, 'small'), startSide(site, 'large')]);
  const operations = Object.values(OPERATIONS);
  await alternate(operations, 1, (operation) => runRound(sides, operation));
  const results = await alternate(operations, rounds, (operation) => runRound(sides, operation));
  await Promise.all(sides.map(({ client, server }) => client.close().then(() => server.stop())));

  const rows = results.map((p95s) => {
    const [small = [], large = []] = sides.map((_, side) => p95s.map((round) => round[side] ?? Number.NaN));
    return {
      'p95 ms, small': summarise(small),
      'p95 ms, large': summarise(large),
      ratio: ratio(large, small),
    };
  });
  printTable(Object.keys(OPERATIONS), (_name, index) => rows[index] ?? {});
  return {
    growth: rows.map((row) => row.ratio).reduce((worst, next) => (next.median > worst.median ? next : worst)),
  };
}
