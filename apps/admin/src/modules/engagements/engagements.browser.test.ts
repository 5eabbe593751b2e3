import { seedCandidate, seedDocument } from '@postern/server/testing/seed';
import { lacks } from '@postern/testkit/programs';
import { describe, expect, it } from 'vitest';
import { confirm, pick, review, useDashboard } from '../../testing/dashboard.ts';

describe.skipIf(lacks('chromium'))('engagements and candidates, beside a colleague', () => {
  const app = useDashboard();
  const seed = () => seedCandidate(app.server.owner, app.server.workspaceId);

  it('saves only the language, and keeps the address and link that were made meanwhile', async () => {
    const { api } = app.server.owner;
    const { candidateId } = await seed();
    await api.candidates.update.mutate({ candidateId, email: 'wrong@example.com' });
    const page = await app.open(`/candidates/${candidateId}`);
    await pick(page, 'Mara Example', 'Edit');
    await page.getByLabel('Language').selectOption('Deutsch');

    await api.candidates.update.mutate({ candidateId, email: 'right@example.com' });
    const link = await api.links.issue.mutate({ audience: 'candidate', targetId: candidateId });
    await confirm(page, 'Save');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect(await api.candidates.get.query({ candidateId })).toMatchObject({
      email: 'right@example.com',
      language: 'de',
    });
    await expect(app.server.holderOf(link.url).api.candidate.report.query()).resolves.toBeDefined();
  });

  it('shows both titles when two people change it', async () => {
    const { api } = app.server.owner;
    const { engagementId } = await seed();
    const page = await app.open(`/engagements/${engagementId}`);
    await pick(page, 'Team lead', 'Edit');
    await page.getByLabel('Title').fill('Mine');
    await api.engagements.update.mutate({ engagementId, title: 'Theirs', language: 'de' });
    await confirm(page, 'Save');
    await page.getByRole('group', { name: 'Title' }).getByText('Theirs').waitFor();
    await page.getByRole('radio', { name: 'Yours' }).check();
    await confirm(page, 'Save');
    await page.getByRole('heading', { name: 'Mine' }).waitFor();
    expect(await api.engagements.get.query({ engagementId })).toMatchObject({ language: 'de' });
  });

  it('names what a deletion takes, and deletes nothing that it did not name', async () => {
    const { api } = app.server.owner;
    const { engagementId, candidateId } = await seed();
    await seedDocument(app.server.owner, candidateId, 'Feedback.pdf');
    await api.links.issue.mutate({ audience: 'company', targetId: engagementId });
    const page = await app.open(`/engagements/${engagementId}`);
    await pick(page, 'Team lead', 'Delete');
    const dialog = page.getByRole('dialog');
    await dialog.getByText('Feedback (Mara Example)').waitFor();
    await dialog.getByText('1 link stops working').waitFor();
    await review(page, 'delete-engagement');

    await api.candidates.create.mutate({ engagementId, name: 'Late Example' });
    await dialog.getByRole('textbox').fill('Team lead');
    await confirm(page, 'Delete');
    await dialog.getByText('Late Example · Mara Example').waitFor();
    await confirm(page, 'Delete');
    await page.getByText('Engagement deleted').waitFor();
  });

  it('tells staff at the upload, and again at the release, that a PDF is cut short', async () => {
    const page = await app.open(`/candidates/${(await seed()).candidateId}`);
    const file = {
      name: 'Report.pdf',
      mimeType: 'application/pdf',
      buffer: Buffer.from('%PDF-1.4\n1 0 obj'),
    };
    await page.getByLabel('Upload a document').setInputFiles(file);
    await page.getByText('damaged or cut short').waitFor();
    await review(page, 'document-defect');
    await page.getByRole('switch').first().click({ force: true });
    await page.getByRole('dialog').getByText('damaged or cut short').waitFor();
  });
});
