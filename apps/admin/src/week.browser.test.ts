import { readFile } from 'node:fs/promises';
import { openPage, type Page } from '@postern/testkit/browser';
import { lacks } from '@postern/testkit/programs';
import { describe, expect, it } from 'vitest';
import { confirm } from './testing/dashboard.ts';
import { useMailingDashboard } from './testing/mailing-dashboard.ts';

// All made up.
const NAMES = [
  'Ada Brandt',
  'Jürgen Weiß',
  'Łukasz Şahin',
  'Дмитрий Орлов',
  'Mia Roth',
  'Omar Haddad',
  'Noor Visser',
  'Tom Berg',
];
const addressOf = (index: number) => `candidate${index}@example.com`;
const LIST = ['Teilnehmerliste', '', 'Vorname;Nachname;E-Mail']
  .concat(NAMES.map((name, index) => `${name.replace(' ', ';')};${addressOf(index)}`))
  .join('\r\n');
const EVIDENCE = 'Raw evidence, for assessors only';
const agreedScore = (index: number) => 2 + (index % 3);

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const follow = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).first().click();
const choose = (page: Page, group: string, score: number) =>
  page
    .getByRole('radiogroup', { name: group })
    .getByRole('radio', { name: new RegExp(`^${score}`) })
    .check();

async function attend(page: Page, concern: string) {
  await follow(page, 'Overview');
  await follow(page, concern);
}

async function prepare(page: Page) {
  await press(page, 'New engagement');
  await page.getByRole('textbox', { name: 'Title' }).fill('Head of logistics');
  await page.getByRole('textbox', { name: 'Company' }).fill('Halden Freight');
  await confirm(page, 'Create engagement');
  await page.getByRole('button', { name: 'Import from file' }).first().click();
  await page
    .getByLabel('List of candidates')
    .setInputFiles({ name: 'list.csv', mimeType: 'text/csv', buffer: Buffer.from(LIST) });
  await confirm(page, 'Import 8 candidates');

  await follow(page, 'Plan');
  await press(page, 'Create plan');
  await page.getByRole('textbox', { name: 'Exercise 1' }).fill('Case study');
  await page.getByRole('textbox', { name: 'Competency 1', exact: true }).fill('Analysis');
  await press(page, 'Save plan');
  await page.getByRole('button', { name: 'Edit plan' }).waitFor();
  return page.url().match(/engagements\/([^/]+)/)![1]!;
}

async function rateAll(page: Page, offset: number) {
  for (const [index, name] of NAMES.entries()) {
    await follow(page, `Rate: ${name}`);
    await choose(page, 'Score for Analysis in Case study', agreedScore(index) + offset);
    await page.getByLabel('Evidence for Analysis in Case study').fill(EVIDENCE);
    await press(page, 'Submit ratings');
    await confirm(page, 'Submit ratings');
    await page.getByText('You have submitted your ratings').waitFor();
    await page.goBack();
  }
}

async function agreeAll(page: Page) {
  for (const [index, name] of NAMES.entries()) {
    await follow(page, `Consensus: ${name}`);
    await page.getByText('1 disagreement').waitFor();
    await choose(page, 'Agreed score for Analysis', agreedScore(index));
    await page.getByLabel('Summary').fill(`What we saw of ${name}.`);
    await press(page, 'Agree on result');
    await page.getByText('Agreed on').waitFor();
    await page.goBack();
  }
}

describe.skipIf(lacks('chromium'))('an assessment week', () => {
  const app = useMailingDashboard();

  /** Opens the link that was mailed to an address, and keeps all that the server answers. */
  async function openMail(address: string) {
    const page = await openPage(app.browser, { size: 'phone' });
    const answers: Promise<string>[] = [];
    page.on('response', (response) => response.url().includes('/trpc/') && answers.push(response.text()));
    await page.goto(app.smtp.linkFor(address));
    return { page, received: async () => (await Promise.all(answers)).join() };
  }

  it('goes from the client’s list to the reports in their readers’ hands', async () => {
    const lead = await app.open();
    const engagementId = await prepare(lead);

    const tablets: Page[] = [];
    for (const name of ['Ines Vogel', 'Paul Lind']) {
      const { cookie } = await app.server.addUser('write', { engagementId }, name);
      tablets.push(await app.open('', { cookie, size: 'tablet' }));
    }
    for (const tablet of tablets) await follow(tablet, '16 ratings are missing');
    await Promise.all(tablets.map((tablet, index) => rateAll(tablet, index ? 1 : -1)));
    await attend(tablets[0]!, '8 candidates need agreed scores');
    await agreeAll(tablets[0]!);

    await attend(lead, '9 reports are not released');
    await press(lead, 'Release all');
    await confirm(lead, 'Release');
    await lead.getByText('Released', { exact: true }).nth(8).waitFor({ timeout: 120_000 });

    await attend(lead, '9 recipients have no link to their report');
    await press(lead, 'Send invitations');
    await lead.getByLabel('E-mail address of Halden Freight').fill('hr@example.com');
    await confirm(lead, 'Send 9 invitations');
    await lead.getByText('9 of 9 sent').waitFor();
    expect(app.smtp.mails).toHaveLength(9);

    const company = await openMail('hr@example.com');
    for (const [index, name] of NAMES.entries()) {
      await company.page.getByRole('row', { name: `${name} ${agreedScore(index)}` }).waitFor();
    }
    await company.page.getByRole('heading', { level: 1 }).click();
    expect(await company.received()).not.toContain(EVIDENCE);

    const candidate = await openMail(addressOf(2));
    await candidate.page.getByRole('img', { name: 'Analysis: 4 on a scale from 1 to 5' }).waitFor();
    await candidate.page.getByText('What we saw of Łukasz Şahin.').waitFor();
    const received = await candidate.received();
    expect([...NAMES, EVIDENCE].filter((text) => received.includes(text))).toEqual(['Łukasz Şahin']);
    const downloading = candidate.page.waitForEvent('download');
    await candidate.page
      .getByRole('button', { name: /^Download/ })
      .first()
      .click();
    expect(await readFile(await (await downloading).path(), 'latin1')).toMatch(/^%PDF-/);

    await follow(lead, 'Overview');
    await lead.getByRole('link', { name: '7 links have not been opened' }).waitFor();
  }, 600_000);
});
