import type { Page } from '@postern/testkit/browser';
import { lacks } from '@postern/testkit/programs';
import { describe, expect, it } from 'vitest';
import { confirm, review, useDashboard, whenAsked } from '../testing/dashboard.ts';
import { seedCandidate } from '../testing/seed.ts';

const back = (page: Page) => page.evaluate(() => history.back());

describe.skipIf(lacks('chromium'))('forms', () => {
  const app = useDashboard();

  it('merges a colleague’s changes, and shows both sides where they clash', async () => {
    const { workspaceId, owner } = app.server;
    const colleague = (changes: object) => owner.api.workspaces.update.mutate({ workspaceId, ...changes });
    const saved = () => owner.api.workspaces.get.query({ workspaceId });
    const page = await app.open('/settings');
    const [person, address] = ['Contact person', 'Contact address'].map((name) =>
      page.getByRole('textbox', { name }),
    );
    const save = page.getByRole('button', { name: 'Save' });

    await person!.fill('Mara');
    await colleague({ contactEmail: 'desk@example.com' });
    await save.click();
    await expect.poll(() => address!.inputValue()).toBe('desk@example.com');
    await expect.poll(saved).toMatchObject({ contactName: 'Mara', contactEmail: 'desk@example.com' });
    await page.getByRole('status').getByText('Saved').waitFor();

    await person!.fill('Mara Lindqvist');
    await address!.fill('mara@example.com');
    await colleague({ contactName: 'Jon Berg' });
    await save.click();
    const sides = page.getByRole('group', { name: 'Contact person' });
    expect(await sides.innerText()).toMatch(/Yours\s+Mara Lindqvist\s+Saved meanwhile\s+Jon Berg/);
    expect(await save.isDisabled()).toBe(true);
    await review(page, 'conflict');
    await sides.getByRole('radio', { name: 'Saved meanwhile' }).check();
    await save.click();
    await sides.waitFor({ state: 'detached' });
    expect(await saved()).toMatchObject({ contactName: 'Jon Berg', contactEmail: 'mara@example.com' });
  });

  it('refuses 30.5, 1,5 and -30 as a number of days, and leaves them as typed', async () => {
    const { workspaceId, owner } = app.server;
    const saved = async () => (await owner.api.privacy.settings.query({ workspaceId })).retentionDays;
    const page = await app.open('/settings/retention');
    const days = page.getByLabel('Days after closing');
    for (const typed of ['30.5', '1,5', '-30']) {
      await days.clear();
      await days.pressSequentially(typed);
      await days.press('Enter');
      await page.getByText('Enter a whole number').waitFor();
      expect([await days.inputValue(), await saved()]).toEqual([typed, null]);
    }
    await days.fill('300');
    await days.press('Enter');
    await page.getByRole('status').getByText('Saved').waitFor();
    expect(await saved()).toBe(300);

    // Saved text is no reason to ask, and a question would be declined here.
    await page.getByRole('link', { name: 'Mails' }).click();
    await page.waitForURL(/mails$/);
  });

  it('asks before Cancel, Escape, Back or closing the tab drops a note', async () => {
    const { engagementId } = await seedCandidate(app, 'Ada Brandt');
    const page = await app.open(`/engagements/${engagementId}`);
    await page.getByRole('link', { name: 'Ada Brandt', exact: true }).click();
    await page.getByRole('button', { name: 'Add note' }).click();
    await confirm(page, 'Cancel');
    await page.getByRole('button', { name: 'Add note' }).click();
    const note = page.getByRole('textbox', { name: 'Note' });
    await note.fill('Typed with care');

    await whenAsked(page, 'stay', () => confirm(page, 'Cancel'));
    await whenAsked(page, 'stay', () => note.press('Escape'));
    await whenAsked(page, 'stay', () => confirm(page, 'Close'));
    await whenAsked(page, 'stay', () => back(page));
    await page.waitForURL(/candidates/);
    await whenAsked(page, 'stay', () => page.close({ runBeforeUnload: true }));
    expect(await note.inputValue()).toBe('Typed with care');

    await whenAsked(page, 'discard', () => back(page));
    await page.getByRole('button', { name: 'Import from file' }).waitFor();
    expect(await page.getByRole('dialog').count()).toBe(0);
  });

  it('asks before Cancel or Back drops the changes to a plan', async () => {
    const { engagementId } = await seedCandidate(app, 'Mia Roth');
    const page = await app.open(`/engagements/${engagementId}`);
    await page.getByRole('link', { name: 'Plan', exact: true }).click();
    await page.getByRole('button', { name: 'Create' }).click();
    const field = page.getByRole('textbox').first();
    const cancel = () => page.getByRole('button', { name: 'Cancel' }).click();
    await field.fill('Group discussion');
    await whenAsked(page, 'stay', cancel);
    await whenAsked(page, 'stay', () => back(page));
    expect(await field.inputValue()).toBe('Group discussion');
    await whenAsked(page, 'discard', cancel);
    await page.getByRole('button', { name: 'Create' }).waitFor();
  });

  it('reports an upload that fails after a change of tab, and still lists it on return', async () => {
    const { candidateId } = await seedCandidate(app, 'Noor Haddad');
    const page = await app.open(`/candidates/${candidateId}`);
    await page.route(/files\/documents/, async (route) => {
      await page.getByRole('link', { name: 'Access' }).click();
      await page.getByLabel('Upload').waitFor({ state: 'detached' });
      await route.continue();
    });
    const file = { name: 'Report.pdf', mimeType: 'application/pdf', buffer: Buffer.from('No PDF at all') };
    await page.getByLabel('Upload').setInputFiles(file);
    const alert = page.getByRole('alert').filter({ hasText: 'Report.pdf' });
    expect(await alert.innerText()).toMatch(/PDF.*again/);
    await alert.getByRole('button', { name: 'Close' }).click();
    await page.getByRole('link', { name: 'Documents and link' }).click();
    await page.getByRole('button', { name: 'Discard Report.pdf' }).waitFor();
  });
});
