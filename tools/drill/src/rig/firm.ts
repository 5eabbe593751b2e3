import { randomUUID } from 'node:crypto';
import { createPostern, type Postern } from '@postern/sdk';
import { staffClient } from '@postern/server/testing/clients';
import { seedCandidate } from '@postern/server/testing/seed';
import { seedConsensus, seedPlan } from '@postern/server/testing/seed-assessment';
import { PASSWORD, type TestUser } from '@postern/server/testing/server';
import { type Headers, type StaffClient, signIn } from './clients.ts';

/** A workspace with a released report, and all that the server has acknowledged in it. */
export interface Firm {
  url: string;
  cookie: Headers;
  staff: StaffClient;
  /** It never retries, so that the drill sees every failure. */
  sdk: Postern;
  workspaceId: string;
  engagementId: string;
  link: string;
  candidateIds: string[];
  accounts: Account[];
}

export interface Account {
  uid: string;
  /** Of its session, once the customer has signed in. */
  token?: string;
  /** The idempotency keys of its acknowledged charges, which are also their notes. */
  charges: string[];
  purchaseIds: string[];
}

export async function addAccount({ sdk, workspaceId, accounts }: Firm): Promise<Account> {
  const person = { name: 'Made-up customer', email: `${randomUUID()}@example.com`, password: PASSWORD };
  const { uid } = await sdk.accounts.create({ workspaceId, ...person, credits: 1_000_000 });
  const account: Account = { uid, charges: [], purchaseIds: [] };
  accounts.push(account);
  return account;
}

export async function seedFirm(url: string): Promise<Firm> {
  const cookie = await signIn(url);
  const staff = staffClient(url, cookie);
  const { api } = staff;
  const workspaceId = String((await api.auth.me.query()).workspaces[0]?.id);
  const { credential } = await api.services.create.mutate({ workspaceId, name: 'Drill', level: 'admin' });
  const prices = await api.shop.settings.query({ workspaceId });
  await api.shop.updateSettings.mutate({ workspaceId, ...prices, sessionBuysOnce: false });

  const owner = staff as TestUser;
  const { engagementId, candidateId } = await seedCandidate(owner, workspaceId);
  await seedPlan(owner, engagementId);
  await seedConsensus(owner, candidateId);
  const company = { audience: 'company', targetId: engagementId } as const;
  await api.reports.release.mutate(company);
  const link = (await api.links.issue.mutate(company)).url;

  const sdk = createPostern({ url, credential, retries: 0 });
  return { url, cookie, staff, sdk, workspaceId, engagementId, link, candidateIds: [], accounts: [] };
}
