import { once } from 'node:events';
import { request } from 'node:http';
import { startPostgres } from '@postern/testkit/postgres';
import { lacks } from '@postern/testkit/programs';
import { expect, it, onTestFinished } from 'vitest';
import { refusal } from '../testing/clients.ts';
import { serveCommand } from '../testing/command.ts';
import { PDF_BYTES, seedCandidate, uploadPath } from '../testing/seed.ts';
import { startTestServer } from '../testing/server.ts';

it('finishes an upload that is in flight at SIGTERM', async () => {
  const seeded = await startTestServer();
  const { candidateId } = await seedCandidate(seeded.owner, seeded.workspaceId);
  await seeded.close();
  const server = await serveCommand({ ...seeded.storage });
  onTestFinished(() => server.stop('SIGKILL'));

  const headers = { cookie: seeded.owner.cookie, 'x-file-name': 'late.pdf', expect: '100-continue' };
  const upload = request(server.url + uploadPath(candidateId), { method: 'POST', headers });
  await once(upload, 'continue');
  const stopped = server.stop('SIGTERM');
  const listening = () => fetch(`${server.url}/healthz`).then(Boolean, () => false);
  await expect.poll(listening, { timeout: 20_000 }).toBe(false);

  const [response] = await once(upload.end(PDF_BYTES), 'response');
  expect(response.resume().statusCode).toBe(200);
  await stopped;
  expect(server.child.exitCode).toBe(0);
});

it.skipIf(lacks('postgres'))(
  'answers 503 while PostgreSQL is away, and recovers with everybody still signed in',
  async () => {
    const postgres = await startPostgres();
    onTestFinished(postgres.stop);
    const server = await startTestServer({ empty: true, env: { DATABASE_URL: postgres.url } });
    onTestFinished(server.close);
    const status = async (path: string) => (await fetch(server.url + path)).status;
    const unavailable = { httpStatus: 503, reason: 'database_unavailable' };

    await postgres.halt();
    expect([await status('/healthz'), await status('/readyz')]).toEqual([200, 503]);
    expect(await refusal(server.owner.api.auth.me.query())).toMatchObject(unavailable);
    expect(await refusal(server.holderOf('any').api.company.report.query())).toMatchObject(unavailable);

    await postgres.resume();
    expect(await status('/readyz')).toBe(200);
    expect(await server.owner.api.auth.me.query()).toMatchObject({ id: server.owner.id });
  },
);
