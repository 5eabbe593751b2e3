import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { portalClient } from '@postern/server/testing/clients';
import { expect, onTestFinished } from 'vitest';
import { bearer, newAddress, statusOf, tally } from './clients.ts';
import { prepareCustomer } from './customer.ts';
import { type Account, addAccount, type Firm } from './firm.ts';

export interface Load {
  /** Waits until this many further tasks have succeeded. */
  progress(tasks?: number): Promise<void>;
  /** How many tasks ended in each status. */
  stop(): Promise<Record<string, number>>;
}

type Task = () => Promise<unknown>;

const PAUSE_MS = 25;
const SHOPPING_PAUSE_MS = 500;

/** Like a careful service, it sends the same key until the charge is acknowledged. */
function charging({ sdk }: Firm, { uid, charges }: Account): Task {
  let key = randomUUID();
  return async () => {
    await sdk.credits.charge({ uid, amount: 1, idempotencyKey: key, note: key });
    charges.push(key);
    key = randomUUID();
  };
}

/** Six clients, each with one task at a time: services, staff, a link's holder and customers. */
export async function startLoad(firm: Firm): Promise<Load> {
  const { sdk, staff, url, link, workspaceId, engagementId } = firm;
  const metered = await addAccount(firm);
  const statuses: number[] = [];
  const succeeded = (): number => statuses.filter((status) => status === 200).length;
  let running = true;

  async function repeat(task: Task, pauseMs: number = PAUSE_MS): Promise<void> {
    while (running) {
      statuses.push(await statusOf(task()));
      await sleep(pauseMs);
    }
  }

  const clients = Promise.all([
    repeat(charging(firm, metered)),
    repeat(charging(firm, metered)),
    repeat(async () => {
      const { id } = await sdk.candidates.create({ engagementId, name: 'Made-up candidate' });
      firm.candidateIds.push(id);
    }, SHOPPING_PAUSE_MS),
    repeat(() => staff.api.engagements.list.query({ workspaceId })),
    repeat(() => portalClient(url, { ...bearer(link), ...newAddress() }).api.company.report.query()),
    repeat(async () => {
      for (const buy of await prepareCustomer(firm, { offers: 3, dossier: false })) await buy();
    }, SHOPPING_PAUSE_MS),
  ]);

  async function stop(): Promise<Record<string, number>> {
    running = false;
    await clients;
    return tally(statuses);
  }
  onTestFinished(async () => void (await stop()));

  return {
    async progress(tasks = 30) {
      const goal = succeeded() + tasks;
      await expect.poll(succeeded, { message: 'tasks that succeeded' }).toBeGreaterThanOrEqual(goal);
    },
    stop,
  };
}
