import { portalClient } from '@postern/server/testing/clients';
import { expect } from 'vitest';
import { bearer, newAddress, tally } from './clients.ts';
import type { Cluster } from './cluster.ts';
import type { Firm } from './firm.ts';

export const PORTAL_LIMIT = 60;
const CALLS_PER_WAVE = 10;
const MAX_WAVES = 50;
const MAX_MEASUREMENTS = 5;

/** One new client knocks through nginx until both replicas refuse it. Gives the calls that each let pass. */
export async function passesPerReplica({ url, link }: Firm): Promise<number[]> {
  const { fetch } = portalClient(url, { ...bearer(link), ...newAddress() });
  const passedAt: string[] = [];
  const refusing = new Set<string>();

  async function knock(): Promise<void> {
    const response = await fetch('/portal/trpc/company.report');
    expect(response.status, await response.text()).toBeOneOf([200, 429]);
    const replica = String(response.headers.get('x-replica'));
    if (response.ok) passedAt.push(replica);
    else refusing.add(replica);
  }

  for (let wave = 0; wave < MAX_WAVES && refusing.size < 2; wave++) {
    await Promise.all(Array.from({ length: CALLS_PER_WAVE }, knock));
  }
  return Object.values(tally(passedAt));
}

function limiterEvents({ replicas }: Cluster): string[][] {
  return replicas.map((replica) => replica.output().match(/limiter_(degraded|recovered)/g) ?? []);
}

/** On a busy machine, a healthy Redis can miss its deadline. The replica says so, and the count is repeated. */
export async function expectSharedLimit(cluster: Cluster, firm: Firm): Promise<void> {
  for (let measurement = 0; measurement < MAX_MEASUREMENTS; measurement++) {
    const latest = (): unknown[] => limiterEvents(cluster).map((events) => events.at(-1));
    await expect.poll(latest, { message: 'both replicas use Redis' }).not.toContain('limiter_degraded');
    const before = limiterEvents(cluster).flat().length;
    const [first = 0, second = 0] = await passesPerReplica(firm);
    if (limiterEvents(cluster).flat().length > before) continue;

    expect(second, 'calls that passed at the second replica').toBeGreaterThan(0);
    expect(first + second, 'calls that passed').toBe(PORTAL_LIMIT);
    return;
  }
  expect.fail('The replicas keep losing Redis.');
}
