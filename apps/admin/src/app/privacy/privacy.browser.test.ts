import { readFile } from 'node:fs/promises';
import { seedCandidate } from '@postern/server/testing/seed';
import { seedAccount } from '@postern/server/testing/seed-customer';
import type { Page } from '@postern/testkit/browser';
import { lacks } from '@postern/testkit/programs';
import { describe, expect, it } from 'vitest';
import { confirm, pick, review, useDashboard } from '../../testing/dashboard.ts';

async function exportOf(page: Page, name: string) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    pick(page, name, 'Export personal data'),
  ]);
  return JSON.parse(await readFile(await download.path(), 'utf8'));
}

describe.skipIf(lacks('chromium'))('privacy', () => {
  const app = useDashboard();

  it('announces what a retention period will erase, until a legal hold stops it', async () => {
    const { engagementId } = await seedCandidate(app.server.owner, app.server.workspaceId);
    await app.server.owner.api.engagements.setClosed.mutate({ engagementId, closed: true });
    const page = await app.open('/settings/retention');
    await page.getByText('Not scheduled').waitFor();
    await page.getByLabel('Days after closing').fill('3');
    await page.keyboard.press('Enter');
    await page.getByText('The least allowed is 14.').waitFor();
    await page.getByLabel('Days after closing').fill('14');
    await page.keyboard.press('Enter');
    const warning = page.getByText('One candidate is due for automatic erasure');
    await warning.waitFor();
    await review(page, 'retention');

    await page.getByRole('link', { name: 'Team lead' }).click();
    await page.getByRole('heading', { name: 'Team lead' }).waitFor();
    await pick(page, 'Team lead', 'Place legal hold');
    await confirm(page, 'Place legal hold');
    await warning.waitFor({ state: 'detached' });
  });

  it('fills the privacy page', async () => {
    const page = await app.open('/settings/privacy', { locale: 'de-DE' });
    await page.getByLabel('Firmenname').fill('Beispiel GmbH');
    await page.keyboard.press('Enter');
    await page.getByText('Gespeichert').waitFor();
    await review(page, 'privacy-settings');
    const [view] = await Promise.all([
      page.waitForEvent('popup'),
      page.getByRole('link', { name: 'Seite ansehen' }).click(),
    ]);
    await view.getByText('Beispiel GmbH').waitFor();
  });

  it('exports a candidate, and erases them', async () => {
    const { candidateId } = await seedCandidate(app.server.owner, app.server.workspaceId);
    const page = await app.open(`/candidates/${candidateId}`);
    expect(await exportOf(page, 'Mara Example')).toMatchObject({ candidate: { name: 'Mara Example' } });
    await pick(page, 'Mara Example', 'Delete');
    await page.getByLabel('Type “Mara Example” to confirm').fill('mara example');
    await confirm(page, 'Delete');
    await page.getByText('Candidate deleted').waitFor();
    expect(await app.server.prisma.candidate.count({ where: { id: candidateId } })).toBe(0);
  });

  it('exports a customer, and erases them', async () => {
    const uid = await seedAccount(app.server, 10, 'Kim Example');
    const page = await app.open(`/accounts/${uid}`);
    expect(await exportOf(page, 'Kim Example')).toMatchObject({ account: { uid, balance: 10 } });
    await pick(page, 'Kim Example', 'Erase customer');
    await page.getByLabel(`Type “${uid}” to confirm`).fill(uid);
    await review(page, 'erase-customer');
    await confirm(page, 'Erase customer');
    await page.getByText('Customer erased').waitFor();
    await expect.poll(() => page.getByText('Kim Example').count()).toBe(0);
  });
});
