import { staffClient } from '@postern/server/testing/clients';
import { startTestServer } from '@postern/server/testing/server';
import { CALLS, type Call, seedValues } from '@postern/server/testing/walk';
import { expect, it, onTestFinished } from 'vitest';
import { badAddresses } from './bad-input/addresses.ts';
import { BAD_HEADERS, heavyBodies } from './bad-input/bodies.ts';
import { prepareCallers } from './bad-input/callers.ts';
import { judge, type Verdict } from './bad-input/judge.ts';
import { type Probe, posting, probesFor } from './bad-input/probes.ts';
import { type Headers, newAddress, tally } from './rig/clients.ts';
import { startCluster } from './rig/cluster.ts';
import { IS_SHORT, SEED } from './rig/options.ts';
import { errorsOf, temporaryFolder } from './rig/replica.ts';

// An odd input can be valid. Calls that would then take away what others need come last, in this order.
const LAST: RegExp[] = [
  /delete|erase|remove|revoke|withdraw|cancel|disabled|engagements\.update/i,
  /eraseCandidate|candidates\.delete/,
  /engagements\.delete/,
  /changePolicy/,
  /setMaintenance/,
];
const AT_ONCE = 6;
const FLOOD = 30;

function turnOf({ name, isMutation }: Call): number {
  return isMutation ? 2 + LAST.findLastIndex((pattern) => pattern.test(name)) : 0;
}

it(`answers bad input with a clear 4xx, on a small heap (seed ${SEED})`, async ({ annotate }) => {
  const { url, postgres, replicas } = await startCluster();
  // The fixtures need a server in this process. It gets none of the bad input.
  const seeder = await startTestServer({
    storage: { DATABASE_URL: postgres.url, DATA_DIR: temporaryFolder() },
  });
  onTestFinished(seeder.close);
  const values = await seedValues(seeder);
  const credentialFor = await prepareCallers(seeder);
  const statuses: number[] = [];
  const breaches: string[] = [];
  const neverAdmitted: string[] = [];
  function report(breach: string): void {
    console.error(breach);
    breaches.push(breach);
  }

  for (const call of CALLS.toSorted((one, other) => turnOf(one) - turnOf(other))) {
    let credential: Headers = await credentialFor(call, false);
    const send = ({ send, mustRefuse }: Probe): Promise<Verdict> =>
      judge(send(staffClient(url, { ...credential, ...newAddress() }).fetch), mustRefuse);
    const probes = probesFor(call, values);
    const before = statuses.length;

    for (let next = 0; next < probes.length; next += AT_ONCE) {
      const wave = probes.slice(next, next + AT_ONCE);
      const verdicts = await Promise.all(wave.map(send));
      for (const [index, probe] of wave.entries()) {
        const first = verdicts[index];
        // Each time, since a limit can be lower than a wave is long.
        if (first?.status === 429) credential = await credentialFor(call, true);
        const { status, breach } = first && first.status !== 429 ? first : await send(probe);
        statuses.push(status);
        if (breach) report(`${call.name}, ${probe.what}: ${breach}`);
        if (status === 429) report(`${call.name}, ${probe.what}: never got past the limit`);
      }
    }
    if (statuses.slice(before).every((status) => status === 401 || status === 403))
      neverAdmitted.push(call.name);
    if (!replicas.every((replica) => replica.isRunning())) {
      report(`${call.name}: a replica crashed`);
      break;
    }
  }

  await annotate(`${statuses.length} requests to ${CALLS.length} routes: ${JSON.stringify(tally(statuses))}`);
  if (neverAdmitted.length > 0) await annotate(`Never got past the guards: ${neverAdmitted.join(', ')}`);
  expect(breaches, replicas.flatMap(errorsOf).slice(0, 40).join('\n')).toEqual([]);
  // The few requests of a short run can all be turned away by chance.
  if (!IS_SHORT) expect(neverAdmitted).toEqual([]);
});

it('answers broken addresses of pages, assets and health checks without failing', async () => {
  const { url, replicas } = await startCluster();
  const failures: string[] = [];
  for (const [index, path] of badAddresses().entries()) {
    const headers = { ...newAddress(), ...BAD_HEADERS[index % BAD_HEADERS.length] };
    const response = await fetch(url + path, { headers, redirect: 'manual' });
    await response.arrayBuffer();
    if (response.status >= 500) failures.push(`${response.status} ${path.slice(0, 100)}`);
  }
  expect(failures, replicas.flatMap(errorsOf).join('\n')).toEqual([]);
});

it('survives many heavy bodies at once from strangers', async () => {
  const { url, replicas } = await startCluster();
  // Checking a password is slow, so that all of the bodies are in memory together.
  for (const body of heavyBodies({ email: 'nobody@example.com', password: 'a wrong password' })) {
    const { send } = posting({ url: '/admin/trpc/auth.login' }, body);
    const flood = Array.from({ length: FLOOD }, () =>
      judge(send(staffClient(url, newAddress()).fetch), true),
    );
    const breaches = (await Promise.all(flood)).flatMap(({ breach }) => breach ?? []);
    expect(tally(breaches), [body.what, ...replicas.flatMap(errorsOf)].join('\n')).toEqual({});
  }
  expect(replicas.map((replica) => replica.isRunning())).toEqual([true, true]);
});
