import type { DossierItem } from '@postern/contract/shop';
import { expect, it, vi } from 'vitest';
import * as renderer from '../../../platform/pdf/render-pdf.ts';
import { refusal } from '../../../testing/clients.ts';
import { seedDocument } from '../../../testing/seed.ts';
import { seedAccount, signInCustomer } from '../../../testing/seed-customer.ts';
import { seedDay } from '../../../testing/seed-day.ts';
import { useServer } from '../../../testing/use-server.ts';
import { seedAgreed, textOf } from '../reports/reports.fixture.ts';

const server = useServer();
const DOSSIER: DossierItem = {
  kind: 'dossier',
  from: '2020-01-01',
  to: '2999-01-01',
  modules: ['individual', 'overview', 'comparison'],
  language: 'en',
};

type Candidate = Awaited<ReturnType<typeof seedAgreed>>['ada'];

async function agree({ holder: { api } }: Candidate) {
  const { consent } = (await api.candidate.page.query()).desk;
  await api.candidate.giveConsent.mutate({ wording: consent!.wording });
}

it('invites to a briefing with their own timetable, and takes their reply', async () => {
  const { api } = server.owner;
  const { engagementId, ada } = await seedDay(server);
  await api.briefing.save.mutate({ engagementId, isShown: true, textDe: 'Bitte Ausweis mitbringen.' });
  const { text } = await api.invitations.compose.mutate({
    audience: 'candidate',
    targetId: ada,
    expiresAt: null,
  });
  expect(text).toContain('invites you to an assessment');
  expect(text).not.toContain('taking part');

  const holder = server.holderOf(text.match(/^http\S+$/m)![0]);
  const page = await holder.api.candidate.page.query();
  expect(page.desk.briefing).toMatchObject({ text: 'Bitte Ausweis mitbringen.', timetable: { length: 2 } });
  const calendar = await (await holder.fetch('/portal/files/candidate/calendar')).text();
  expect(calendar.match(/BEGIN:VEVENT/g)).toHaveLength(2);
  expect(JSON.stringify(page) + calendar).not.toMatch(/Okafor|Marsh|Do not help/);

  await holder.api.candidate.reply.mutate({ attends: true });
  await holder.api.candidate.reply.mutate({ attends: false, message: 'I am ill.' });
  const replies = await api.briefing.replies.query({ subjectType: 'engagement', subjectId: engagementId });
  expect(replies.summary).toEqual({ total: 3, attending: 0, declining: 1, withheld: 0 });
  expect(replies.items[0]!.attendance!.message).toBe('I am ill.');

  await api.briefing.save.mutate({ engagementId, isShown: false });
  expect((await refusal(holder.api.candidate.reply.mutate({ attends: true }))).reason).toBe(
    'attendance_not_asked',
  );
  expect((await holder.fetch('/portal/files/candidate/calendar')).status).toBe(404);
});

it('records the wording that was read, and keeps briefing and reply out of the report', async () => {
  const { briefing } = server.owner.api;
  const { engagementId, ada } = await seedAgreed(server);
  const { candidate } = ada.holder.api;
  await briefing.save.mutate({
    engagementId,
    isShown: true,
    textEn: 'MARK-text',
    asksConsent: true,
    consentEn: 'Second',
  });
  expect((await refusal(candidate.giveConsent.mutate({ wording: 'First' }))).reason).toBe('consent_reworded');
  const byStaff = { candidateId: ada.id, isGiven: true, wording: 'First' };
  expect((await refusal(briefing.recordConsent.mutate(byStaff))).reason).toBe('consent_reworded');
  await agree(ada);
  await candidate.reply.mutate({ attends: true, message: 'MARK-reply' });
  await briefing.save.mutate({ engagementId, consentEn: 'Third' });
  await ada.release();

  const page = await candidate.page.query();
  expect(page.desk).toMatchObject({
    briefing: null,
    consent: { wording: 'Second', latest: { byStaff: false } },
  });
  expect(JSON.stringify(page) + (await ada.pdfText())).not.toContain('MARK');
});

it('lets nothing reach the company without consent: by page, PDF, document, note or dossier', async () => {
  const { api } = server.owner;
  const { engagementId, company, ada, ben } = await seedAgreed(server);
  const documentId = await seedDocument(server.owner, ben.id, 'Sample test.pdf');
  await api.documents.release.mutate({ documentId, audience: 'company' });
  const about = { subjectType: 'candidate', subjectId: ben.id } as const;
  await api.notes.create.mutate({ ...about, body: 'A note on Sample', sharedWithCompany: true });
  await company.release();
  const uid = await seedAccount(server, 50);
  await api.accounts.tieEngagement.mutate({ uid, engagementId });
  const shop = () => signInCustomer(server, uid);

  /** For each way to the company, whether Ben is in it. */
  async function showsBen(purchaseId: string) {
    const texts = [
      JSON.stringify(await company.holder.api.company.page.query()),
      JSON.stringify(await company.holder.api.company.notes.query({})),
      await company.pdfText(),
      await textOf(await (await shop()).download(purchaseId)),
    ];
    const file = await company.holder.fetch(`/portal/files/company/documents/${documentId}`);
    expect(texts.map((text) => text.includes('Ada Example'))).toEqual([true, false, true, true]);
    return [...texts.map((text) => /Sample|Summary of Ben/.test(text) || text.includes(ben.id)), file.ok];
  }

  await api.briefing.save.mutate({ engagementId, asksConsent: true });
  expect((await refusal((await shop()).buy(DOSSIER))).reason).toBe('nothing_released');
  expect(await company.pdfText()).not.toMatch(/Ada|Sample/);
  await agree(ada);
  const short = (await (await shop()).buy(DOSSIER)).purchase.id;
  expect(await showsBen(short)).not.toContain(true);

  await agree(ben);
  const whole = (await (await shop()).buy(DOSSIER)).purchase.id;
  expect(await showsBen(whole)).not.toContain(false);

  await ben.holder.api.candidate.withdrawConsent.mutate();
  await api.briefing.save.mutate({ engagementId, asksConsent: false });
  expect(await showsBen(whole)).not.toContain(true);
  const render = vi.spyOn(renderer, 'renderPdf');
  expect(await showsBen(whole)).not.toContain(true);
  expect(render).not.toHaveBeenCalled();
  expect(await (await shop()).buy(DOSSIER)).toMatchObject({ charged: 0 });
});

it('sells no dossier that was previewed before a withdrawal', async () => {
  const { api } = server.owner;
  const { engagementId, company, ada, ben } = await seedAgreed(server);
  await api.briefing.save.mutate({ engagementId, asksConsent: true });
  await Promise.all([agree(ada), agree(ben), company.release()]);
  const uid = await seedAccount(server, 50);
  await api.accounts.tieEngagement.mutate({ uid, engagementId });
  const customer = (await signInCustomer(server, uid)).api;
  const { price, contentKey } = await customer.preview.mutate({ item: DOSSIER });
  await api.briefing.recordConsent.mutate({ candidateId: ben.id, isGiven: false });
  const refused = await refusal(customer.purchase.mutate({ item: DOSSIER, price, contentKey }));
  expect(refused.reason).toBe('preview_outdated');
});
