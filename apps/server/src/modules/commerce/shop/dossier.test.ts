import type { DossierItem } from '@postern/contract/shop';
import { expect, it, vi } from 'vitest';
import { readPdf } from '../../../platform/pdf/read-pdf.fixture.ts';
import * as renderer from '../../../platform/pdf/render-pdf.ts';
import { refusal } from '../../../testing/clients.ts';
import { seedAccount, seedRelease, signInCustomer } from '../../../testing/seed-customer.ts';
import { useServer } from '../../../testing/use-server.ts';
import { withdrawReport } from '../../delivery/reports/withdraw-report.ts';
import { removeFromDossiers } from './remove-from-dossiers.ts';

const server = useServer();
const ALL: DossierItem = {
  kind: 'dossier',
  from: '2020-01-01',
  to: '2999-01-01',
  modules: ['individual', 'overview', 'comparison'],
  language: 'en',
};

async function customerWithRelease() {
  const uid = await seedAccount(server, 20);
  const engagementId = await seedRelease(server, uid);
  const customer = await signInCustomer(server, uid);
  const read = async (id: string) =>
    readPdf(new Uint8Array(await (await customer.download(id)).arrayBuffer()));
  return { uid, engagementId, customer, read };
}

it('is named among the losses of its engagement and of its candidates, and of no others', async () => {
  const { api } = server.owner;
  const { engagementId, customer } = await customerWithRelease();
  await customer.api.purchase.mutate({ item: ALL, ...(await customer.api.preview.mutate({ item: ALL })) });
  const { snapshot } = await server.prisma.report.findFirstOrThrow({ where: { engagementId } });
  const [{ id, name }] = snapshot.candidates;
  const inIt = await server.prisma.candidate.create({
    data: { id, name, engagementId, workspaceId: server.workspaceId },
  });
  const late = await api.candidates.create.mutate({ engagementId, name: 'Late Example' });
  const dossier = { kind: 'dossiers', count: 1, names: [] };
  expect((await api.engagements.losses.query({ engagementId })).items).toContainEqual(dossier);
  expect((await api.candidates.losses.query({ candidateId: inIt.id })).items).toContainEqual(dossier);
  expect((await api.candidates.losses.query({ candidateId: late.id })).items).toEqual([]);
});

it('holds the released results of own engagements in the period, at the price of its modules', async () => {
  const { workspaceId } = server;
  const prices = { overviewPrice: 1, comparisonPrice: 2, individualPrice: 4, sessionBuysOnce: true };
  await server.owner.api.shop.updateSettings.mutate({ workspaceId, ...prices });
  const { uid, customer, read } = await customerWithRelease();
  await seedRelease(server, null, { engagementTitle: 'Foreign' });
  await seedRelease(server, uid, { engagementTitle: 'Ancient', createdAt: new Date('2019-06-01') });
  const withdrawn = await seedRelease(server, uid, { engagementTitle: 'Withdrawn' });
  await withdrawReport(server.scope, { engagementId: withdrawn, candidateId: null });

  const preview = await customer.api.preview.mutate({ item: ALL });
  expect(preview).toMatchObject({
    price: 7,
    contents: [{ title: 'Team lead selection, spring', candidateCount: 2 }],
  });
  expect(preview.firstPage).toMatch(/^data:image\/jpeg/);
  expect(
    await customer.api.preview.mutate({ item: { ...ALL, modules: ['comparison', 'comparison'] } }),
  ).toMatchObject({ price: 2 });

  const { purchase, balance } = await customer.api.purchase.mutate({ item: ALL, ...preview });
  const { pages, text } = await read(purchase.id);
  expect([balance, pages.length]).toEqual([13, preview.pageCount]);
  expect(text).toContain('Łukasz Şahin');
  expect(text).not.toMatch(/Foreign|Ancient|Withdrawn/);
  expect(pages[0]!.text).not.toMatch(/Łukasz|Analysis/);
  expect(pages[1]!.text).toMatch(/^Engagements.*Overview/);
  // The two candidates have 4 and 2 in it.
  expect(text).toMatch(/Analysis\s+3\s+2\s+4\s+2 \/ 2/);
  expect((await server.owner.api.credits.usage.query({ uid })).items[0]).toMatchObject({
    creditsUsed: 7,
    periodFrom: ALL.from,
    modules: ALL.modules,
  });

  const later = await signInCustomer(server, uid);
  expect(await later.buy({ ...ALL, from: '2020-02-02' })).toMatchObject({ charged: 0, purchase });
});

it('leaves out the modules that were not chosen, and keeps results off a first page that is no cover', async () => {
  await server.owner.api.look.save.mutate({ workspaceId: server.workspaceId, cover: 'none' });
  const { customer, read } = await customerWithRelease();
  const { pages, text } = await read(
    (await customer.buy({ ...ALL, modules: ['overview'], language: 'de' })).purchase.id,
  );
  expect(text).toContain('Überblick');
  expect(pages[0]!.text).not.toContain('Analysis');
  expect(text).not.toContain('Łukasz');
});

it("counts days in the workspace's time zone, and names what is wrong with a period", async () => {
  await server.prisma.workspace.update({
    where: { id: server.workspaceId },
    data: { timeZone: 'Europe/Berlin' },
  });
  const uid = await seedAccount(server);
  await seedRelease(server, uid, { createdAt: new Date('2024-05-12T22:30:00Z') });
  const { api } = await signInCustomer(server, uid);
  const reasonFor = async (from: string, to: string) =>
    (await refusal(api.preview.mutate({ item: { ...ALL, from, to } }))).reason;
  expect((await api.me.query()).released).toEqual({ from: '2024-05-13', to: '2024-05-13' });
  expect(await reasonFor('2024-05-01', '2024-05-12')).toBe('nothing_released');
  expect(await reasonFor('2024-05-14', '2024-05-12')).toBe('period_reversed');
});

it('charges nothing if it cannot be made, or if a report is withdrawn while it is being made', async () => {
  const { uid, engagementId, customer } = await customerWithRelease();
  await seedRelease(server, uid);
  const order = { item: ALL, ...(await customer.api.preview.mutate({ item: ALL })) };
  const { renderPdf } = renderer;
  vi.spyOn(renderer, 'renderPdf')
    .mockRejectedValueOnce(new Error('Out of memory'))
    .mockImplementationOnce(async (spec) => {
      await withdrawReport(server.scope, { engagementId, candidateId: null });
      return renderPdf(spec);
    });
  expect(await refusal(customer.api.purchase.mutate(order))).toMatchObject({ reason: 'document_failed' });
  expect(await refusal(customer.api.purchase.mutate(order))).toMatchObject({ reason: 'preview_outdated' });
  expect(await customer.api.me.query()).toMatchObject({ balance: 20 });
});

it('is set anew without an erased candidate, or a deleted engagement', async () => {
  const { engagementId, customer, read } = await customerWithRelease();
  const { id } = (await customer.buy(ALL)).purchase;
  const { fileId } = await server.prisma.purchase.findUniqueOrThrow({ where: { id } });

  expect(await removeFromDossiers(server.scope, { engagementId, candidateId: 'candidate-0' })).toBe(1);
  expect(await server.prisma.storedFile.count({ where: { id: fileId! } })).toBe(0);
  const render = vi.spyOn(renderer, 'renderPdf').mockClear();
  const [{ text }] = await Promise.all([read(id), read(id), read(id)]);
  expect(render).toHaveBeenCalledTimes(1);
  expect(text).toContain('Results have been deleted');
  expect(text).toContain('Дмитрий');
  expect(text).not.toContain('Łukasz');

  await removeFromDossiers(server.scope, { engagementId, candidateId: null });
  expect((await read(id)).text).not.toMatch(/Дмитрий|Team lead/);
});
