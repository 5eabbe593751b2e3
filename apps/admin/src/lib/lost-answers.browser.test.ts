import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { seedConsensus, seedPlan } from '@postern/server/testing/seed-assessment';
import type { Locator, Page } from '@postern/testkit/browser';
import { lacks } from '@postern/testkit/programs';
import { describe, expect, it } from 'vitest';
import { confirm, copyLink, loseAnswers, useDashboard } from '../testing/dashboard.ts';
import { makePdf, openLink, seedCandidate } from '../testing/seed.ts';

/** Collects the idempotency key of each matching request. */
function keysSent(page: Page, url: RegExp): string[] {
  const keys: string[] = [];
  page.on(
    'request',
    (request) => url.test(request.url()) && keys.push(request.headers()['idempotency-key']!),
  );
  return keys;
}

/** A double click against a server so quick that `done` shows before the second click. */
async function doubleClick(button: Locator, done: Locator): Promise<void> {
  const page = button.page();
  await button.click();
  await done.waitFor();
  await expect.poll(() => page.locator('[data-loading]').count()).toBe(0);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

describe.skipIf(lacks('chromium'))('lost answers and double clicks', () => {
  const app = useDashboard();

  it('shows a note whose answer is lost, and saves it once however often it is sent', async () => {
    const { candidateId } = await seedCandidate(app, 'Ada Brandt');
    const page = await app.open(`/candidates/${candidateId}`);
    const keys = keysSent(page, /notes\.create/);
    const stop = await loseAnswers(page, /notes\.create/);
    await page.getByRole('button', { name: 'Add note' }).click();
    await page.getByRole('textbox', { name: 'Note' }).fill('Only once');
    await confirm(page, 'Save');
    await page.getByText('The server cannot be reached').waitFor();
    await page.locator('main').getByText('Only once').waitFor();

    await stop();
    await confirm(page, 'Save');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect(keys).toEqual(Array(4).fill(keys[0]));
    expect(await app.server.prisma.note.count({ where: { candidateId } })).toBe(1);
  });

  it('gets over the lost answers to an upload, a release and a new link by itself', async () => {
    const { candidateId } = await seedCandidate(app, 'Mia Roth');
    const page = await app.open(`/candidates/${candidateId}`);
    for (const url of [/files\/documents\?/, /documents\.release/, /links\.issue/])
      await loseAnswers(page, url, 1);
    const file = { name: 'Report.pdf', mimeType: 'application/pdf', buffer: await makePdf(['Made up']) };
    await page.getByLabel('Upload').setInputFiles(file);
    await page.getByRole('switch', { name: /Mia Roth/ }).click({ force: true });
    await confirm(page, 'Release');
    await page.getByRole('switch', { name: /Mia Roth/, checked: true }).waitFor({ state: 'attached' });
    await page.getByRole('button', { name: 'Create link' }).click();
    await confirm(page, 'Create link');
    expect((await openLink(await copyLink(page))).status).toBe(200);
    expect(await app.server.prisma.document.count({ where: { candidateId } })).toBe(1);
  });

  it('imports once on a double click', async () => {
    const { engagementId } = await seedCandidate(app, 'Noor Haddad');
    const page = await app.open(`/engagements/${engagementId}`);
    await page.getByRole('button', { name: 'Import from file' }).click();
    const file = {
      name: 'list.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from('Name\nJon Berg\nEva Lind\n'),
    };
    await page.getByLabel('List of candidates').setInputFiles(file);
    const button = page.getByRole('button', { name: 'Import 2 candidates' });
    await button.waitFor();
    const keys = keysSent(page, /candidates\.import/);
    await button.dblclick();
    await page.getByRole('link', { name: 'Eva Lind', exact: true }).waitFor();
    expect(keys).toHaveLength(1);
  });

  it('agrees once on a double click', async () => {
    const { owner } = app.server;
    const { engagementId, candidateId } = await seedCandidate(app, 'Lea Voss');
    await seedPlan(owner, engagementId);
    await seedConsensus(owner, candidateId);
    await owner.api.consensus.reopen.mutate({ candidateId });
    const page = await app.open(`/candidates/${candidateId}/consensus`);
    const keys = keysSent(page, /consensus\.save/);
    await page.getByRole('button', { name: /^Agree/ }).dblclick();
    await page.getByText(/^Agreed on/).waitFor();
    expect([keys.length, await page.getByRole('alert').count()]).toEqual([1, 0]);
  });

  it('backs up once on a double click, even if the first click has been answered', async () => {
    const page = await app.open();
    await page.goto(`${app.server.url}/admin/installation/backups`);
    const keys = keysSent(page, /backups\.create/);
    await doubleClick(
      page.getByRole('button', { name: 'Back up now' }),
      page.getByText(/backup restore postern-/),
    );
    await page.getByRole('link', { name: 'Users' }).click();
    await page.getByRole('table').waitFor();
    const files = readdirSync(join(app.server.storage.DATA_DIR, 'backups'));
    expect([keys.length, files.filter((name) => name.includes('manual')).length]).toEqual([1, 1]);
  });
});
