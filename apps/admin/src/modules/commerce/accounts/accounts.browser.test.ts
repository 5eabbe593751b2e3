import { readFile } from 'node:fs/promises';
import { seedAccount, seedRelease } from '@postern/server/testing/seed-customer';
import { openPage, type Page } from '@postern/testkit/browser';
import { lacks } from '@postern/testkit/programs';
import { describe, expect, it } from 'vitest';
import { confirm, copyLink, pick, review, useDashboard } from '../../../testing/dashboard.ts';

const PASSWORD = 'a made-up password';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

async function signIn(page: Page, uid: string) {
  await page.getByLabel('Customer ID').fill(uid);
  await page.getByLabel('Password').fill(PASSWORD);
  await press(page, 'Sign in');
}

/** Each line's amount and the balance after it. */
function statementOn(page: Page) {
  return page
    .getByRole('table', { name: 'Statement' })
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.children].slice(-2).map((cell) => cell.textContent)));
}

describe.skipIf(lacks('chromium'))('selling for credits', () => {
  const app = useDashboard();

  it('takes a new customer from a top-up to a bought dossier and the same statement on both sides', async () => {
    await seedRelease(app.server, null);
    const staff = await app.open('/accounts');
    await staff.getByRole('button', { name: 'New customer' }).first().click();
    await staff.getByLabel('Name').fill('Example Logistics Ltd');
    await staff.getByLabel('E-mail address').fill('buyer@example.com');
    await staff.getByLabel('Opening credits').fill('2');
    await review(staff, 'account-new');
    await confirm(staff, 'Create customer');
    const link = await copyLink(staff);
    const uid = await staff.getByText(/^PSTN-/).innerText();

    await staff.getByRole('tab', { name: 'For sale' }).click();
    await press(staff, 'Add engagement');
    await staff.getByRole('radio', { name: 'Team lead' }).check();
    await review(staff, 'account-tie');
    await confirm(staff, 'Add engagement');
    await staff.getByRole('cell', { name: 'Example Ltd' }).waitFor();

    const customer = await openPage(app.browser, { size: 'phone' });
    await customer.goto(link);
    await customer.getByLabel('New password').fill(PASSWORD);
    await press(customer, 'Save password');
    await customer.getByRole('link', { name: 'Sign in' }).click();
    await signIn(customer, ` ${uid.toLowerCase()}`);
    await customer.getByText('Your balance: 2 credits').waitFor();
    await review(customer, 'customer-home');
    await press(customer, 'Free preview');
    await customer.getByText('This costs 3 credits, and you have 2 credits').waitFor({ timeout: 120_000 });

    await press(staff, 'Top up');
    await staff.getByLabel('Credits', { exact: true }).pressSequentially('2.5');
    await staff.getByText('in digits only').waitFor();
    await staff.getByLabel('Credits', { exact: true }).fill('8');
    await staff.getByLabel('Note').fill('Invoice 17');
    await staff.getByRole('dialog').getByRole('button', { name: 'Top up' }).dblclick();
    await staff.getByRole('dialog').waitFor({ state: 'hidden' });

    await press(customer, 'Check balance again');
    await customer.getByText('Your balance afterwards: 7 credits').waitFor();
    await customer.getByRole('img', { name: 'The first page' }).waitFor();
    await review(customer, 'customer-preview');
    await customer.getByRole('button', { name: 'Buy for 3 credits' }).evaluate((button: HTMLElement) => {
      button.click();
      button.click();
    });
    const download = customer.waitForEvent('download');
    await customer.getByRole('button', { name: /^Download/ }).click();
    const pdf = await readFile(await (await download).path(), 'latin1');
    expect([pdf.slice(0, 5), pdf.trimEnd().slice(-5)]).toEqual(['%PDF-', '%%EOF']);
    await review(customer, 'customer-receipt');

    await press(customer, 'Sign in again');
    await signIn(customer, uid);
    await press(customer, 'My purchases');
    await customer.getByRole('button', { name: /^Download Dossier/ }).waitFor();
    await press(customer, 'Statement');
    await staff.reload();
    for (const [side, page] of Object.entries({ customer, staff })) {
      await expect
        .poll(() => statementOn(page))
        .toEqual([
          ['-3', '7'],
          ['+8', '10'],
          ['+2', '2'],
        ]);
      await review(page, `${side}-statement`);
    }

    await staff.getByRole('tab', { name: 'Activity' }).click();
    await staff.getByRole('cell', { name: /^Preview/ }).waitFor();
    await review(staff, 'account-activity');
    await staff.getByRole('tab', { name: 'Sign-ins' }).click();
    await staff.getByRole('table').getByRole('button').first().click();
    await staff.getByRole('menuitem', { name: 'Bind this device' }).click();
    await expect.poll(() => staff.getByText('Bound device').count()).toBe(2);
    await review(staff, 'account-sign-ins');

    await pick(staff, 'Example Logistics Ltd', 'Suspend');
    await confirm(staff, 'Suspend');
    await staff.getByText('Suspended', { exact: true }).waitFor();
    await press(customer, 'My purchases');
    await customer.getByText('Your session has ended').waitFor();
    await signIn(customer, uid);
    await customer.getByText('This account is suspended').waitFor();
    await review(customer, 'customer-sign-in');
  });

  it('lifts a block, offers a document, and asks again when its price has changed, in German', async () => {
    const { prisma, workspaceId, url } = app.server;
    const uid = await seedAccount(app.server, 10, 'Beispiel GmbH');
    await prisma.failedSignIn.createMany({
      data: Array(20).fill({ workspaceId, uid, address: '198.18.0.1' }),
    });
    const staff = await app.open('/accounts', { locale: 'de-DE' });
    await staff.getByRole('button', { name: 'Sperre aufheben' }).waitFor();
    await review(staff, 'accounts');
    await press(staff, 'Sperre aufheben');
    await staff.getByRole('link', { name: 'Beispiel GmbH' }).click();
    await staff.getByRole('tab', { name: 'Angebote' }).click();
    await press(staff, 'Dokument anbieten');
    await staff
      .getByLabel('Datei')
      .setInputFiles({ name: 'Studie.txt', mimeType: 'text/plain', buffer: Buffer.from('made up') });
    await staff.getByRole('textbox', { name: 'Preis in Credits' }).fill('4');
    await review(staff, 'account-offer');
    await confirm(staff, 'Dokument anbieten');
    await staff.getByText('Im Angebot', { exact: true }).waitFor();
    await review(staff, 'account-for-sale');

    const customer = await openPage(app.browser, { size: 'phone', locale: 'de-DE' });
    await customer.goto(`${url}/portal/customer`);
    await customer.getByLabel('Kundennummer').fill(uid);
    await customer.getByLabel('Passwort').fill(PASSWORD);
    await customer.keyboard.press('Enter');
    await press(customer, 'Kostenlose Vorschau von Studie');
    await customer.getByText('Ihr Guthaben danach: 6 Credits').waitFor();
    await prisma.offer.updateMany({ where: { uid }, data: { price: 5 } });
    await press(customer, 'Für 4 Credits kaufen');
    await press(customer, 'Neue Vorschau anzeigen');
    await press(customer, 'Für 5 Credits kaufen');
    await customer.getByText('Sie haben 5 Credits bezahlt').waitFor();
  });

  it('saves the prices of the modules', async () => {
    const { owner, workspaceId } = app.server;
    const page = await app.open('/settings/prices');
    await page.getByLabel('Comparison').fill('12');
    await press(page, 'Save');
    await expect
      .poll(() => owner.api.shop.settings.query({ workspaceId }))
      .toMatchObject({ comparisonPrice: 12 });
    await review(page, 'prices');
  });
});
