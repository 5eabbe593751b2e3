import { portalClient } from '@postern/server/testing/clients';
import { expect } from 'vitest';
import { bearer, newAddress, tally } from './clients.ts';
import { contentOf } from './customer.ts';
import type { Account, Firm } from './firm.ts';

async function collect<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}

/** Returns the prices of the documents that the customer really gets. */
async function checkPurchases({ url }: Firm, { uid, token, purchaseIds }: Account): Promise<number[]> {
  if (!token) return [];
  const { api, fetch } = portalClient(url, { ...bearer(token), ...newAddress() });
  const { items } = await api.customer.purchases.query({});
  const ids = items.map(({ id }) => id);
  expect(ids, `acknowledged purchases of ${uid}`).toEqual(expect.arrayContaining(purchaseIds));
  const fileNames = items.map(({ fileName }) => fileName);
  expect(fileNames, `each document of ${uid} is bought once`).toEqual([...new Set(fileNames)]);

  for (const { id, fileName } of items) {
    const document = await (await fetch(`/portal/files/customer/purchases/${id}`)).text();
    if (fileName.endsWith('.pdf')) expect(document, fileName).toMatch(/^%PDF-.*%%EOF\s*$/s);
    else expect(document === contentOf(fileName), `${fileName} is whole`).toBe(true);
  }
  return items.map(({ price }) => price);
}

async function checkAccount(firm: Firm, account: Account): Promise<void> {
  const { uid, charges } = account;
  const ledger = await collect(firm.sdk.credits.statement.all({ uid, limit: 500 }));
  const { balance } = await firm.sdk.accounts.get({ uid });
  const sum = ledger.reduce((total, { amount }) => total + amount, 0);
  expect(balance, `the balance of ${uid} equals its ledger`).toBe(sum);

  const booked = tally(ledger.filter(({ kind }) => kind === 'charge').map(({ note }) => note));
  const notOnce = [...charges, ...Object.keys(booked)].filter((key) => booked[key] !== 1);
  expect(notOnce, `charges of ${uid} that were lost or repeated`).toEqual([]);

  const paid = ledger.filter(({ kind }) => kind === 'purchase').map(({ amount }) => -amount);
  const delivered = await checkPurchases(firm, account);
  expect(tally(delivered), `every payment of ${uid} has its document`).toEqual(tally(paid));
}

/** Holds the server to all that it has acknowledged, and says how much that was. Stop the load first. */
export async function checkRecords(firm: Firm): Promise<string> {
  const { sdk, engagementId, candidateIds, accounts } = firm;
  const candidates = await collect(sdk.candidates.list.all({ engagementId, limit: 500 }));
  const stored = new Set(candidates.map(({ id }) => id));
  expect(
    candidateIds.filter((id) => !stored.has(id)),
    'lost candidates',
  ).toEqual([]);
  for (const account of accounts) await checkAccount(firm, account);

  const charges = accounts.flatMap((account) => account.charges).length;
  const purchases = accounts.flatMap((account) => account.purchaseIds).length;
  expect(charges, 'acknowledged charges').toBeGreaterThan(0);
  return `Kept: ${charges} charges, ${purchases} purchases, ${accounts.length} accounts, ${candidateIds.length} candidates.`;
}
