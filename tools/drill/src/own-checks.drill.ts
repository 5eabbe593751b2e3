import pg from 'pg';
import { expect, it, onTestFinished } from 'vitest';
import { checkRecords } from './rig/check-records.ts';
import { startCluster } from './rig/cluster.ts';
import { prepareCustomer } from './rig/customer.ts';
import { addAccount, seedFirm } from './rig/firm.ts';

// Each is noticed by an earlier check than the one before it, so that none has to be undone.
const DAMAGE: [string, RegExp][] = [
  [`UPDATE "FileChunk" SET bytes = set_byte(bytes, 0, 0)`, /is whole/],
  [`UPDATE "Purchase" SET "fileName" = 'same.txt'`, /is bought once/],
  [`DELETE FROM "Purchase"`, /acknowledged purchases/],
  [
    `UPDATE "LedgerEntry" SET kind = 'purchase' WHERE kind = 'deduction'`,
    /every payment .* has its document/,
  ],
  [`UPDATE "UsageEntry" SET note = 'first' WHERE kind = 'charge'`, /lost or repeated/],
  [`UPDATE "Account" SET balance = balance - 1`, /equals its ledger/],
  [`DELETE FROM "Candidate"`, /lost candidates/],
];

it('notices each kind of damage to the records', async () => {
  const { url, postgres } = await startCluster();
  const firm = await seedFirm(url);
  const { sdk, engagementId } = firm;
  const { uid, charges } = await addAccount(firm);
  for (const buy of await prepareCustomer(firm, { offers: 2, dossier: false })) await buy();
  for (const note of ['first', 'second']) {
    await sdk.credits.charge({ uid, amount: 1, note });
    charges.push(note);
  }
  await sdk.credits.deduct({ uid, amount: 1 });
  firm.candidateIds.push((await sdk.candidates.create({ engagementId, name: 'Made-up candidate' })).id);
  await checkRecords(firm);

  // This role skips the triggers that keep the ledger from being changed.
  const client = new pg.Client({
    connectionString: postgres.url,
    options: '-c session_replication_role=replica',
  });
  await client.connect();
  onTestFinished(() => client.end());
  for (const [statement, complaint] of DAMAGE) {
    await client.query(statement);
    await expect(checkRecords(firm), statement).rejects.toThrow(complaint);
  }
});
