import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CHECKOUT, servePostern } from '@postern/testkit/release';
import { readerCall } from './portal/seed-readers.ts';
import type { Figures } from './report.ts';
import { engagementOf, seedEngagements } from './reports/seed-engagements.ts';
import type { Site } from './site.ts';
import { PREFIX, SESSION_COOKIE } from './stacks/procedure.ts';
import { quantile, summarise } from './statistics.ts';
import { cpuMsOf, peakMiBOf } from './usage.ts';

const SIZES = { small: 10, rendered: 500, released: 5000, huge: 20_000 };
const CALL_EVERY_MS = 100;
const REPEATS = 20;

/** The overview and "Release all" on the embedded database. It takes minutes, and reads Linux's /proc. */
export async function measureReports(site: Site): Promise<Figures> {
  const DATA_DIR = join(site.folder, 'reports');
  const { workspaceId, sessionToken } = await seedEngagements(DATA_DIR, Object.values(SIZES));
  const settings = { DATA_DIR, TRUSTED_PROXIES: '127.0.0.1', BACKUP_INTERVAL_MINUTES: '0' };
  const server = await servePostern(CHECKOUT, settings);
  const { pid } = server.child;

  async function staff<Answer>(path: string, input: object, isChange = false): Promise<Answer> {
    const json = JSON.stringify(input);
    const response = await fetch(
      `${server.url}${PREFIX}/${path}${isChange ? '' : `?input=${encodeURIComponent(json)}`}`,
      {
        headers: { cookie: `${SESSION_COOKIE}=${sessionToken}`, 'content-type': 'application/json' },
        ...(isChange && { method: 'POST', body: json }),
      },
    );
    if (!response.ok) throw new Error(`${path} gave ${await response.text()}`);
    return ((await response.json()) as { result: { data: Answer } }).result.data;
  }

  async function printCost(label: string, work: () => Promise<unknown>, times = 1): Promise<void> {
    const [before, startedAt] = [cpuMsOf(pid), performance.now()];
    for (let done = 0; done < times; done++) await work();
    const [cpu, ms] = [cpuMsOf(pid) - before, performance.now() - startedAt].map((all) =>
      Math.round(all / times),
    );
    console.log(`${label}: ${cpu} ms of CPU in ${ms} ms; peak so far ${Math.round(peakMiBOf(pid))} MiB`);
  }

  let turn = 0;
  async function readReport(): Promise<number> {
    const [{ path, headers }, expected] = readerCall(++turn);
    const startedAt = performance.now();
    const text = await (await fetch(server.url + path, { headers })).text();
    if (!text.includes(expected)) throw new Error(`This is not the report: ${text}`);
    return performance.now() - startedAt;
  }

  /** Calls go out by the clock, so that a stall counts for every call that it would meet. */
  async function p95During(label: string, work: Promise<unknown>): Promise<number> {
    const ended = work.then(() => true);
    const calls: Promise<number>[] = [];
    do calls.push(readReport());
    while (!(await Promise.race([ended, sleep(CALL_EVERY_MS, false)])));
    const waits = await Promise.all(calls);
    console.log(
      `A recipient waits, ${label}:`,
      [0.5, 0.95, 1].map((share) => Math.round(quantile(waits, share))),
    );
    return quantile(waits, 0.95);
  }

  /** Polls as the Reports tab does. */
  async function until(isDone: () => Promise<boolean>): Promise<void> {
    while (!(await isDone())) await sleep(1000);
  }
  const ref = (size: number) => ({ engagementId: engagementOf(size) });
  const pending = async (size: number): Promise<number> =>
    (await staff<{ pendingCount: number }>('reports.progress', ref(size))).pendingCount;
  const releaseAll = (size: number, company: boolean): Promise<unknown> =>
    staff('reports.releaseAll', { ...ref(size), company, inBackground: true }, true);

  await printCost('The first call', readReport);
  await printCost(`Reports for ${SIZES.rendered} and their company`, async () => {
    await releaseAll(SIZES.rendered, true);
    await until(async () => (await pending(SIZES.rendered)) === 0);
  });
  const reportsPeakMiB = peakMiBOf(pid);
  const { company } = await staff<{ company: { versions: { status: string }[] } }>(
    'reports.ofEngagement',
    ref(SIZES.rendered),
  );
  if (company.versions[0]?.status !== 'released') throw new Error('The company did not get its report');

  for (const size of Object.values(SIZES)) {
    const overview = (): Promise<unknown> => staff('overview.list', { workspaceId, search: `Size ${size}.` });
    await printCost(`Overview of ${size}, after a change`, overview);
    await printCost(`Overview of ${size}`, overview, REPEATS);
  }

  console.log('Waits are in ms: median, p95, longest.');
  const idle = await p95During('idle', sleep(5000));
  async function releaseMany(): Promise<void> {
    await printCost(`Release all for ${SIZES.released}, until the answer`, () =>
      releaseAll(SIZES.released, false),
    );
    await printCost('Until 200 PDFs are made', () =>
      until(async () => (await pending(SIZES.released)) <= SIZES.released - 200),
    );
  }
  const busy = await p95During('during the release', releaseMany());
  await printCost('A poll, beside the jobs', () => pending(SIZES.released), REPEATS);
  await server.stop();
  return { reportsPeakMiB: summarise([reportsPeakMiB]), stallUnderRelease: summarise([busy / idle]) };
}
