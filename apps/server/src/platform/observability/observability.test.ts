import { freePort } from '@postern/testkit/daemon';
import { beforeAll, expect, it } from 'vitest';
import { refusal, tokenOf } from '../../testing/clients.ts';
import { seedCandidate, seedDocument } from '../../testing/seed.ts';
import { PASSWORD } from '../../testing/server.ts';
import { useServer } from '../../testing/use-server.ts';

const METRICS_TOKEN = 'a-made-up-metrics-token';
// Nothing listens there, so the limiter must fall back.
const server = useServer({ env: { METRICS_TOKEN, REDIS_URL: `redis://127.0.0.1:${await freePort()}` } });
const scrape = (token: string) =>
  fetch(`${server.url}/metrics`, { headers: { authorization: `Bearer ${token}` } });
let secrets: string[];

beforeAll(async () => {
  const { owner } = server;
  const { engagementId, candidateId } = await seedCandidate(owner, server.workspaceId, 'Zoltan Marker');
  await seedDocument(owner, candidateId, 'Zoltan Marker.pdf');
  await owner.api.candidates.list.query({ engagementId, search: 'Zoltan' });
  await server.stranger().api.auth.login.mutate({ email: owner.email, password: PASSWORD });
  const { url } = await owner.api.links.issue.mutate({ audience: 'candidate', targetId: candidateId });
  await fetch(url);
  await fetch(`${server.url}/portal/trpc/${tokenOf(url)}`);
  await refusal(server.stranger().api.auth.me.query());
  secrets = ['Zoltan', owner.email, PASSWORD, tokenOf(url), owner.cookie.split('=')[1]!, '198.18.'];
});

it('logs each request with its id, and no token, password or person', async () => {
  const id = (await server.owner.fetch('/admin/trpc/auth.me')).headers.get('x-request-id');
  const lineOf = () => server.logs.map((line) => JSON.parse(line)).find(({ reqId }) => reqId === id);
  await expect.poll(lineOf).toMatchObject({ method: 'GET', calls: ['auth.me'], status: 200 });
  for (const secret of secrets) expect(server.logs.join()).not.toContain(secret);
});

it('shows metrics to the holder of the token alone', async () => {
  expect([(await fetch(`${server.url}/metrics`)).status, (await scrape('a guess')).status]).toEqual([
    401, 401,
  ]);
  const metrics = await (await scrape(METRICS_TOKEN)).text();
  expect(metrics).toContain('postern_calls_total{call="links.issue",status="200"} 1');
  expect(metrics).toContain('postern_call_duration_seconds_count{call="/portal/candidate/:token"} 1');
  expect(metrics).toContain('postern_guard_refusals_total{guard="authed",reason="unauthenticated"} 1');
  expect(metrics).toContain('postern_limiter_fallback 1\n');
  for (const secret of secrets) expect(metrics).not.toContain(secret);
});

it('reports the jobs and the age of the last backup', async () => {
  const metrics = async () => (await scrape(METRICS_TOKEN)).text();
  expect(await metrics()).toContain('postern_backup_age_seconds +Inf');
  await server.prisma.backupStatus.deleteMany();
  await server.prisma.backupStatus.create({ data: { succeededAt: new Date(Date.now() - 5_000_000) } });
  expect(await metrics()).toMatch(/postern_backup_age_seconds 50\d\d/);
  await server.prisma.pendingJob.create({ data: { workspaceId: server.workspaceId, name: 'made-up' } });
  expect(await metrics()).toContain('postern_jobs{name="made-up",state="due"} 1');
});

it('is ready without Redis', async () => {
  expect((await fetch(`${server.url}/readyz`)).status).toBe(200);
});
