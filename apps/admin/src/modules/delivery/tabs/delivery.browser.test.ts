import { readFile } from 'node:fs/promises';
import { MAX_UPLOAD_BYTES } from '@postern/contract/limits';
import { lacks } from '@postern/testkit/programs';
import { describe, expect, it } from 'vitest';
import { confirm, pick, review, useDashboard } from '../../../testing/dashboard.ts';
import { makePdf, openLink, seedCandidate } from '../../../testing/seed.ts';

describe.skipIf(lacks('chromium'))('documents and notes', () => {
  const app = useDashboard();

  async function candidateWithLinks(name: string) {
    const { engagementId, candidateId } = await seedCandidate(app, name);
    const { issue } = app.server.owner.api.links;
    const company = await issue.mutate({ audience: 'company', targetId: engagementId });
    const candidate = await issue.mutate({ audience: 'candidate', targetId: candidateId });
    const page = await app.open(`/candidates/${candidateId}`);
    return { page, company: company.url, candidate: candidate.url };
  }
  const seenWith = async (url: string, procedure?: string) => (await openLink(url, procedure)).text();

  it('says why each bad file was refused, and keeps the good one', async () => {
    const { page } = await candidateWithLinks('Ada Brandt');
    const good = await makePdf(['One']);
    const files = {
      'huge.bin': Buffer.alloc(MAX_UPLOAD_BYTES + 1),
      'fake.pdf': Buffer.from('text'),
      '山田 "太郎".pdf': good,
    };
    await page
      .getByLabel('Upload a document')
      .setInputFiles(
        Object.entries(files).map(([name, buffer]) => ({ name, buffer, mimeType: 'application/pdf' })),
      );
    await page.getByText('larger than 25 MB').waitFor();
    await page.getByText('named like a PDF but is not one').waitFor();
    await page.getByText('Next, release a document').waitFor();
    await review(page, 'upload-refused');

    const download = page.waitForEvent('download');
    await pick(page, '山田 "太郎"', 'Download');
    expect(await readFile(await (await download).path())).toEqual(good);
  });

  it('releases to one audience after asking, previews, and withdraws at once', async () => {
    const { page, company, candidate } = await candidateWithLinks('Ben Okafor');
    await page
      .getByLabel('Upload a document')
      .setInputFiles({ name: 'draft.pdf', mimeType: 'application/pdf', buffer: await makePdf(['One']) });
    await pick(page, 'draft', 'Rename');
    await page.getByRole('textbox', { name: 'Title' }).fill('Verdict');
    await confirm(page, 'Save');

    const toCompany = page.getByRole('switch', { name: 'Release “Verdict” to Halden Freight' });
    await toCompany.click();
    await review(page, 'release');
    expect(await seenWith(company)).not.toContain('Verdict');
    await confirm(page, 'Release');
    await expect.poll(() => toCompany.isChecked()).toBe(true);
    expect(await seenWith(company)).toContain('Verdict');
    expect(await seenWith(candidate)).not.toContain('Verdict');

    await page.getByRole('link', { name: 'Assessment of Ben Okafor' }).click();
    const popup = page.context().waitForEvent('page');
    await page.getByRole('link', { name: 'View as company' }).click();
    await (await popup).getByText('Verdict').first().waitFor();
    await page.goBack();

    await toCompany.click();
    await page.getByText('Withdrawn from Halden Freight').waitFor();
    expect(await seenWith(company)).not.toContain('Verdict');
  });

  it('shows an upload that overtakes the list’s first load', async () => {
    const { page } = await candidateWithLinks('Eva Lund');
    // The first answer is fetched at once, and held back for good.
    const fetched = new Promise((resolve) =>
      page.route('**/documents.list*', (route) => resolve(route.fetch()), { times: 1 }),
    );
    await page.reload();
    await fetched;
    await page
      .getByLabel('Upload a document')
      .setInputFiles({ name: 'quick.pdf', mimeType: 'application/pdf', buffer: await makePdf(['One']) });
    await page.getByRole('button', { name: 'Actions for quick' }).waitFor();
  });

  it('keeps a note internal until it is shared, and shows markup as text', async () => {
    const { page, company, candidate } = await candidateWithLinks('Cleo Marsh');
    await page.getByRole('button', { name: 'Add note' }).click();
    await page.getByRole('textbox', { name: 'Note' }).fill('<b>Calm</b> under pressure');
    await review(page, 'note');
    await confirm(page, 'Save');
    await page.getByRole('article').filter({ hasText: 'Internal' }).getByText('<b>Calm</b>').waitFor();
    expect(await seenWith(candidate, 'notes')).not.toContain('under pressure');

    await pick(page, '<b>Calm</b> under pressure', 'Edit');
    await page.getByLabel('Share with Cleo Marsh').check();
    await confirm(page, 'Save');
    await page.getByText('Shared with Cleo Marsh').waitFor();
    expect(await seenWith(candidate, 'notes')).toContain('under pressure');
    expect(await seenWith(company, 'notes')).not.toContain('under pressure');
  });

  it('does not share a note again that a colleague withdrew while it was being edited', async () => {
    const { notes, links } = app.server.owner.api;
    const { candidateId } = await seedCandidate(app, 'Eva Lund');
    const { url } = await links.issue.mutate({ audience: 'candidate', targetId: candidateId });
    const subject = { subjectType: 'candidate', subjectId: candidateId } as const;
    const note = await notes.create.mutate({ ...subject, body: 'Too blunt', sharedWithCandidate: true });
    const page = await app.open(`/candidates/${candidateId}`);
    await pick(page, 'Too blunt', 'Edit');
    await page.getByRole('textbox', { name: 'Note' }).fill('Too blunt at times');
    await notes.update.mutate({ noteId: note.id, sharedWithCandidate: false });
    await confirm(page, 'Save');
    await page.getByText('Somebody changed this while you were editing').waitFor();
    await confirm(page, 'Save');
    await page.getByRole('article').getByText('Too blunt at times').waitFor();
    expect(await seenWith(url, 'notes')).not.toContain('Too blunt');
  });

  it('keeps a note’s text through a stray Escape and a dropped connection', async () => {
    const { page } = await candidateWithLinks('Dev Rao');
    await page.getByRole('button', { name: 'Add note' }).click();
    await page.getByRole('textbox', { name: 'Note' }).fill('Worth keeping');
    await page.keyboard.press('Escape');
    await page.context().setOffline(true);
    await confirm(page, 'Save');
    await page.getByText('The server cannot be reached').waitFor();
    await page.context().setOffline(false);
    await confirm(page, 'Save');
    await page.getByRole('article').getByText('Worth keeping').waitFor();
  });
});
