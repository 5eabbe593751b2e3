import { createCanvas } from '@napi-rs/canvas';
import { DEFAULT_LOOK } from '@postern/contract/look';
import { fromPlainText } from '@postern/contract/rich-text';
import { makePdf } from '@postern/testkit/pdf';
import { expect, it } from 'vitest';
import { storeFile } from '../../../platform/files/store-file.ts';
import { readPdf } from '../../../platform/pdf/read-pdf.fixture.ts';
import { refusal } from '../../../testing/clients.ts';
import { jobsDone } from '../../../testing/jobs.ts';
import { seedAccount, seedRelease, signInCustomer } from '../../../testing/seed-customer.ts';
import { useServer } from '../../../testing/use-server.ts';
import { seedAgreed, textOf } from '../reports/reports.fixture.ts';
import { freeze } from '../reports/snapshot.ts';

const server = useServer();
const both = (text: string) => ({ en: fromPlainText(text), de: fromPlainText(`${text}-de`) });
const pagesOf = async (response: Response) =>
  (await readPdf(new Uint8Array(await response.arrayBuffer()))).pages;

it('gives each audience its own texts in the firm’s order, and a candidate no verdict', async () => {
  const { workspaceId, owner } = server;
  const { api } = owner;
  const { engagementId, company, ada, ben } = await seedAgreed(server);
  await api.look.save.mutate({
    workspaceId,
    colour: '#7a1f3d',
    footer: 'Example Street 1',
    signerName: 'Sig Nature',
    signatureImage: createCanvas(60, 20).encodeSync('png').toString('base64'),
    companyTexts: { introduction: both('MARK-theirs'), method: both('MARK-how'), closing: both('MARK-off') },
    companySections: ['overview', 'method', 'introduction', 'candidates'],
    candidateTexts: { ...DEFAULT_LOOK.candidateTexts, introduction: both('MARK-yours') },
  });
  const { plan, result } = await api.consensus.get.query({ candidateId: ada.id });
  await api.consensus.save.mutate({
    candidateId: ada.id,
    version: result!.version,
    summary: 'MARK-summary',
    companySummary: 'MARK-verdict',
    recommendation: 'with_reservations',
    scores: plan!.competencies.map(({ id }) => ({ competencyId: id, score: 4 })),
    agree: true,
  });
  await api.texts.save.mutate({
    candidateId: ada.id,
    version: result!.version + 1,
    texts: {
      strengths: fromPlainText('MARK-strength'),
      risks: fromPlainText('MARK-risk'),
      nextSteps: fromPlainText('MARK-step'),
    },
  });
  await api.reports.releaseAll.mutate({ engagementId });
  await jobsDone(server);

  const marks = (text: string) => text.match(/(?<=MARK-)[a-z-]+/g)!;
  for (const [reader, expected] of [
    [company, ['how', 'theirs', 'verdict', 'strength', 'risk']],
    [ada, ['yours', 'summary', 'strength', 'step']],
    [ben, ['yours-de']],
  ] as const) {
    const [answer, pdf] = [JSON.stringify(await reader.read()), await reader.pdfText()];
    expect(marks(pdf)).toEqual(expected);
    expect(marks(answer).sort()).toEqual([...expected].sort());
    expect(pdf).toMatch(/Example Street 1.*Sig Nature/);
    expect(/recommendation|reservations|total|target/i.test(answer + pdf)).toBe(reader === company);
  }
  const [, overview] = await pagesOf(await company.fetchPdf((await company.read())!.id));
  expect(overview!.text).toMatch(/Ada Example\s+4\s+4\s+4\s+4\.00\s+With reservations.*Ben Sample/);
  expect((await ada.holder.api.candidate.report.query()).look).toMatchObject({ colour: '#7a1f3d' });
});

it('previews without storing, and refuses a stale, incomplete or unusable look', async () => {
  const { workspaceId, owner } = server;
  const { look } = owner.api;
  const before = await look.get.query({ workspaceId });
  const unsaved = { ...DEFAULT_LOOK, cover: 'none' as const };
  const { pages } = await look.preview.mutate({
    workspaceId,
    look: unsaved,
    audience: 'company',
    language: 'de',
  });
  expect(pages[0]).toMatch(/^data:image\/jpeg/);
  for (const [change, status] of [
    [{ version: before.version + 5 }, 409],
    [{ companySections: ['overview' as const] }, 400],
    [{ colour: 'red' }, 400],
    [{ signatureImage: 'AAAA' }, 400],
  ] satisfies [object, number][]) {
    const saving = look.save.mutate({ workspaceId, ...change });
    await expect(saving).rejects.toMatchObject({ data: { httpStatus: status } });
  }
  expect(await look.get.query({ workspaceId })).toEqual(before);
});

it('leaves a version from before the look current, and can set it anew', async () => {
  const { ada } = await seedAgreed(server);
  await ada.release();
  const { id, snapshot } = (await ada.read())!;
  const data = { ...freeze({ ...snapshot, look: undefined }), fileId: null, draftBasis: null };
  await server.prisma.report.update({ where: { id }, data });
  expect(await server.owner.api.reports.ofCandidate.query({ candidateId: ada.id })).toMatchObject({
    isDue: false,
  });
  expect(await ada.pdfText()).toContain('Summary of Ada');
});

it('stamps every page for whoever gave a code, resumably, and nothing for a plain link or staff', async () => {
  const { ada } = await seedAgreed(server);
  await ada.release();
  const { id } = (await ada.read())!;
  expect(await ada.pdfText()).not.toContain('Copy for');

  const { id: linkId } = await server.prisma.link.findFirstOrThrow({ where: { targetId: ada.id } });
  const { passcode } = await server.owner.api.links.requireCode.mutate({ linkId, requireCode: true });
  expect(await refusal(ada.read())).toMatchObject({ reason: 'code_required' });
  const { token } = await ada.holder.api.access.confirmCode.mutate({ code: passcode! });
  const download = (headers = {}) =>
    server.holderOf(token).fetch(`/portal/files/candidate/reports/${id}`, { headers });
  const whole = await download();
  const rest = await download({ range: 'bytes=1000-', 'if-range': whole.headers.get('etag') });
  const bytes = Buffer.from(await whole.arrayBuffer());
  expect(bytes.subarray(1000).equals(Buffer.from(await rest.arrayBuffer()))).toBe(true);
  for (const { text } of (await readPdf(bytes)).pages)
    expect(text).toMatch(/Copy for Ada Example · \d+ \w+ \d{4}/);
  expect(await textOf(await server.owner.fetch(`/admin/files/reports/${id}`))).not.toContain('Copy for');

  // As the first renderer wrote them.
  const untagged = await makePdf([(page) => page.text('Earlier'), (page) => page.text('Later')]);
  const fileId = await server.scope.transact((scope) => storeFile(scope, untagged, 'application/pdf'));
  await server.prisma.report.update({ where: { id }, data: { fileId } });
  expect(await textOf(await download())).toMatch(/Earlier.*Copy for Ada.*Later.*Copy for Ada/);
});

it('gives a dossier the look, and the customer’s name on every page', async () => {
  const { workspaceId, owner } = server;
  await owner.api.look.save.mutate({ workspaceId, footer: 'Dossier Lane 2' });
  const uid = await seedAccount(server, 20, 'Käufer GmbH');
  await seedRelease(server, uid);
  const customer = await signInCustomer(server, uid);
  expect((await customer.api.me.query()).look).toMatchObject({ footer: 'Dossier Lane 2' });
  const period = { from: '2020-01-01', to: '2999-01-01' };
  const { purchase } = await customer.buy({
    kind: 'dossier',
    ...period,
    modules: ['individual'],
    language: 'de',
  });
  for (const { text } of await pagesOf(await customer.download(purchase.id))) {
    expect(text).toMatch(/Dossier Lane 2.*Exemplar für Käufer GmbH · \d/);
  }
});
