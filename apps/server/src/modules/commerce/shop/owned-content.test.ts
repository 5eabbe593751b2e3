import type { DossierItem, DossierModule } from '@postern/contract/shop';
import { expect, it } from 'vitest';
import { readPdf } from '../../../platform/pdf/read-pdf.fixture.ts';
import { sampleReport } from '../../../platform/pdf/sample-report.fixture.ts';
import { seedAccount, seedRelease, signInCustomer } from '../../../testing/seed-customer.ts';
import { useServer } from '../../../testing/use-server.ts';
import { freeze } from '../../delivery/reports/snapshot.ts';
import { withdrawReport } from '../../delivery/reports/withdraw-report.ts';
import { quoteItem } from './quote-item.ts';

const server = useServer();
const NOTES = [{ id: 'note', text: 'A made-up note' }];

const of = (...modules: DossierModule[]): DossierItem => ({
  kind: 'dossier',
  from: '2020-01-01',
  to: '2999-01-01',
  modules,
  language: 'en',
});
const ALL = of('overview', 'comparison', 'individual');

async function customerWhoBought(item: DossierItem) {
  const uid = await seedAccount(server, 10);
  const engagementId = await seedRelease(server, uid, { notes: NOTES });
  const { purchase } = await (await signInCustomer(server, uid)).buy(item);
  let version = 1;
  async function releaseAgain(change = (_report: ReturnType<typeof sampleReport>) => {}) {
    const report = sampleReport(2, { notes: NOTES });
    change(report);
    await withdrawReport(server.scope, { engagementId, candidateId: null });
    const place = { workspaceId: server.workspaceId, engagementId, targetId: engagementId };
    await server.prisma.report.create({
      data: { ...place, audience: 'company', version: ++version, status: 'released', ...freeze(report) },
    });
  }
  const priceOf = async (wanted: DossierItem) => (await quoteItem(server.scope, uid, wanted)).price;
  return { uid, purchase, releaseAgain, priceOf, customer: await signInCustomer(server, uid) };
}

it('charges nothing for the same text in a new version, whatever key the purchase was stored under', async () => {
  const { purchase, releaseAgain, priceOf, customer } = await customerWhoBought(ALL);
  await server.prisma.purchase.update({
    where: { id: purchase.id },
    data: { contentKey: 'made from version ids' },
  });
  await releaseAgain();
  expect(await customer.buy(ALL)).toMatchObject({ purchase, charged: 0, balance: 7 });

  await releaseAgain((report) => Object.assign(report, { notes: [], senderName: 'Renamed firm' }));
  expect(await priceOf(ALL)).toBe(0);
  await releaseAgain((report) => Object.assign(report.candidates[0], { summary: 'Corrected' }));
  expect([await priceOf(of('overview', 'comparison')), await priceOf(ALL)]).toEqual([0, 1]);
  await releaseAgain((report) => Object.assign(report.candidates[0].results[0], { score: 1 }));
  expect(await priceOf(ALL)).toBe(3);
});

it('gives two of three bought modules for free, as a document of just those two', async () => {
  const { uid, customer } = await customerWhoBought(ALL);
  const two = of('overview', 'comparison');
  const receipts = await Promise.all([customer.buy(two), customer.buy(two)]);
  expect(receipts[0]).toMatchObject({ charged: 0, balance: 7, sessionConsumed: false });
  expect(receipts[1]).toEqual(receipts[0]);
  const { text } = await readPdf(
    new Uint8Array(await (await customer.download(receipts[0].purchase.id)).arrayBuffer()),
  );
  expect(text).toContain('Comparison');
  expect(text).not.toContain('Individual report');
  expect(await server.prisma.ledgerEntry.count({ where: { uid, kind: 'purchase' } })).toBe(1);
});

it('charges only for the modules that say something new to this customer', async () => {
  const { uid, customer, priceOf } = await customerWhoBought(of('overview'));
  expect(await customer.api.preview.mutate({ item: ALL })).toMatchObject({
    price: 2,
    paidModules: ['overview'],
  });
  const { engagementId } = await server.prisma.accountEngagement.findFirstOrThrow({ where: { uid } });
  const other = await seedAccount(server);
  await server.owner.api.accounts.tieEngagement.mutate({ uid: other, engagementId });
  expect(await quoteItem(server.scope, other, ALL)).toMatchObject({ price: 3 });
  await seedRelease(server, uid, { notes: NOTES });
  expect(await priceOf(ALL)).toBe(3);
});
