import { readFile } from 'node:fs/promises';
import { openPage } from '@postern/testkit/browser';
import { lacks } from '@postern/testkit/programs';
import { describe, expect, it } from 'vitest';
import { confirm, copyLink, review, useDashboard } from '../../../testing/dashboard.ts';
import { makePdf } from '../../../testing/seed.ts';

describe.skipIf(lacks('chromium'))('the main job', () => {
  const app = useDashboard({ setUp: false });

  it('leads from the set-up link to a report on the candidate’s phone', async () => {
    const page = await openPage(app.browser, { timezoneId: 'Europe/Berlin' });
    await page.goto(app.server.setupUrl!);
    await page.getByLabel('Your name').fill('Mara Lindqvist');
    await page.getByLabel('E-mail address').fill('mara@example.com');
    await page.getByLabel('Password', { exact: true }).fill('short');
    await page.getByLabel('Name of your firm').fill('Lindqvist & Partner');
    await page.keyboard.press('Enter');
    await page.getByText('Use at least 10 characters.').waitFor();
    await page.getByLabel('Password', { exact: true }).fill('a long enough password');
    await review(page, 'setup');
    await page.getByRole('button', { name: 'Create account' }).click();

    await page.getByRole('link', { name: 'Engagements', exact: true }).first().click();
    await page.getByText('Start with an engagement').waitFor();
    await review(page, 'engagements-empty');
    await page.getByRole('button', { name: 'New engagement' }).last().click();
    await page.getByRole('textbox', { name: 'Title' }).fill('Head of logistics');
    await page.getByRole('textbox', { name: 'Company' }).fill('Halden Freight');
    await confirm(page, 'Create engagement');

    await page.getByText('No candidates yet').waitFor();
    await page.getByRole('button', { name: 'Add candidate' }).last().click();
    await page.getByRole('textbox', { name: 'Name' }).fill('Łukasz Şahin');
    await confirm(page, 'Add candidate');
    await page.getByRole('link', { name: 'Łukasz Şahin' }).click();
    await page.getByRole('heading', { name: 'Łukasz Şahin' }).waitFor();
    await review(page, 'candidate-empty');

    const pdf = await makePdf(['Summary of the day', 'Strengths', 'What to work on']);
    const chooser = page.waitForEvent('filechooser');
    await page.getByText('Upload a document').click();
    await (await chooser).setFiles({
      name: 'Bericht Şahin 100%.pdf',
      mimeType: 'application/pdf',
      buffer: pdf,
    });
    await page.getByRole('switch', { name: /to Łukasz Şahin/ }).click();
    await confirm(page, 'Release');
    await page.getByText('Released', { exact: true }).waitFor();

    await page.getByRole('button', { name: 'Create link' }).click();
    await page.getByText('Whoever holds this link can read the report').waitFor();
    await review(page, 'link-issue');
    await confirm(page, 'Create link');
    await page.getByRole('button', { name: 'Copy link' }).waitFor();
    await review(page, 'link-ready');
    const url = await copyLink(page);
    expect(url).toMatch(/\/portal\/candidate\/[0-9a-f]{64}$/);
    expect(await page.content()).not.toContain(url.slice(-64));
    await page.getByText('Not opened yet').waitFor();

    const phone = await openPage(app.browser, { size: 'phone' });
    await phone.goto(url);
    await phone.getByRole('button', { name: 'Read Bericht Şahin 100%' }).click();
    await phone.getByText('Summary of the day').waitFor();
    const download = phone.waitForEvent('download');
    await phone.getByRole('dialog').getByRole('button', { name: 'Download' }).click();
    expect(await readFile(await (await download).path())).toEqual(pdf);
    expect(await phone.context().cookies()).toEqual([]);

    await page.reload();
    await page.getByText('Opened', { exact: true }).waitFor();
    await review(page, 'candidate');
  });
});
