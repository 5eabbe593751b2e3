import { readFile } from 'node:fs/promises';
import { seedCandidate } from '@postern/server/testing/seed';
import { lacks } from '@postern/testkit/programs';
import { describe, expect, it } from 'vitest';
import { pick, review, useDashboard } from '../../testing/dashboard.ts';

describe.skipIf(lacks('chromium'))('audit log', () => {
  const app = useDashboard();

  it('filters by actor, action, target and date, and exports what it shows', async () => {
    const ann = await app.server.addUser('write', {}, 'Ann Example');
    const { candidateId } = await seedCandidate(ann, app.server.workspaceId);
    await ann.api.links.issue.mutate({ audience: 'candidate', targetId: candidateId });
    const page = await app.open('/audit');
    const rows = () => page.locator('tbody tr').count();
    const sentence = 'Ann Example issued a link for Mara Example.';
    await page.getByText(sentence).waitFor();
    await review(page, 'audit');

    await page.getByLabel('Who').selectOption('Ann Example');
    await expect.poll(rows).toBe(3);
    await page.getByRole('searchbox').fill('mara');
    await expect.poll(rows).toBe(2);
    await page.getByLabel('Action', { exact: true }).selectOption('issued a link for …');
    await expect.poll(rows).toBe(1);
    await page.reload();
    await page.getByText(sentence).waitFor();
    expect(await rows()).toBe(1);
    expect(await page.getByRole('searchbox').inputValue()).toBe('mara');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Export as CSV' }).click(),
    ]);
    const lines = (await readFile(await download.path(), 'utf8')).trim().split('\n');
    expect(lines.slice(1)).toEqual([expect.stringContaining(sentence)]);

    await page.getByRole('button', { name: 'Clear filters' }).click();
    await pick(page, 'Ann Example created the engagement Team lead.', 'Show all on this target');
    await page.getByText('Only what concerns Team lead').waitFor();
    await expect.poll(rows).toBe(1);
    await page.getByLabel('Until').fill('2020-01-01');
    await page.getByText('No entry matches these filters').waitFor();
  });

  it('leads the owner to sign-ins, in German too', async () => {
    const page = await app.open('/audit', { locale: 'de-DE' });
    await page.getByRole('link', { name: 'Anmeldungen stehen' }).click();
    await page
      .getByRole('button', { name: /hat sich angemeldet/ })
      .first()
      .click();
    await page.getByRole('menuitem', { name: 'Details zeigen' }).click();
    await page
      .getByRole('dialog')
      .getByText(/^user\.signed/)
      .waitFor();
    await review(page, 'audit-details');
  });
});
