import { seedAccount, seedOffer, seedRelease, signInCustomer } from '@postern/server/testing/seed-customer';
import { openPage, type Page } from '@postern/testkit/browser';
import { lacks } from '@postern/testkit/programs';
import { describe, expect, it } from 'vitest';
import { confirm, pick, review, useDashboard } from '../../../testing/dashboard.ts';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

describe.skipIf(lacks('chromium'))('what changes while a customer or a colleague has the page open', () => {
  const app = useDashboard();
  const offer = (uid: string, name: string) =>
    seedOffer(app.server, uid, 1, `${name}.txt`, Buffer.from('made up'));

  async function openPortal(uid: string) {
    const page = await openPage(app.browser, { size: 'phone' });
    await page.goto(`${app.server.url}/portal/customer`);
    await page.getByLabel('Customer ID').fill(uid);
    await page.getByLabel('Password').fill('a made-up password');
    await press(page, 'Sign in');
    return page;
  }

  it("goes from a preview back to the list with the phone's button, and shows the present balance", async () => {
    const uid = await seedAccount(app.server, 1);
    const topUp = (idempotencyKey: string) =>
      app.server.owner.api.credits.topUp.mutate({ uid, amount: 10, idempotencyKey });
    await offer(uid, 'Study');
    const page = await openPortal(uid);
    await page.getByText('Your balance: 1 credit').waitFor();
    await topUp('first');
    await press(page, 'Free preview of Study');
    await page.getByText('Your balance afterwards: 10 credits').waitFor();
    await page.goBack();
    await page.getByText('Your balance: 11 credits').waitFor();
    await press(page, 'Statement');
    await page.getByRole('cell', { name: '11', exact: true }).waitFor();
    await press(page, 'Documents');
    await topUp('second');
    await press(page, 'Statement');
    await page.getByRole('cell', { name: '21', exact: true }).waitFor();
    await page.getByText('Your balance: 21 credits').waitFor();
  });

  it("keeps a colleague's edit, ends the password link with a corrected address, and shows an address block", async () => {
    const { owner, prisma, workspaceId } = app.server;
    const uid = await seedAccount(app.server, 1, 'Typo Ltd');
    const { url } = await owner.api.accounts.issueResetLink.mutate({ uid });
    const address = '198.19.0.7';
    await prisma.failedSignIn.createMany({
      data: [...Array(49).fill({ address }), { address, workspaceId, uid }],
    });
    const staff = await app.open(`/accounts/${uid}`);
    await staff.getByText('Nobody can sign in from this IP address').waitFor();
    await review(staff, 'account-blocked');
    await pick(staff, 'Typo Ltd', 'Edit');
    await staff.getByLabel('E-mail address').fill('right@example.com');
    expect(await staff.getByRole('checkbox', { name: 'End the password link' }).isChecked()).toBe(true);
    await review(staff, 'account-edit');
    await owner.api.accounts.update.mutate({ uid, name: 'Colleague Ltd' });
    await confirm(staff, 'Save');
    await expect
      .poll(() => owner.api.accounts.get.query({ uid }))
      .toMatchObject({ name: 'Colleague Ltd', email: 'right@example.com' });

    const customer = await openPage(app.browser, { size: 'phone' });
    await customer.goto(url);
    await customer.getByText('This link has been used, or has expired').waitFor();
    expect(await customer.getByLabel('New password').count()).toBe(0);
    await review(customer, 'customer-used-link');
    await customer.getByRole('link', { name: 'Sign in' }).click();
    await customer.getByLabel('Customer ID').waitFor();
  });

  it("saves one price of a module or an offer beside a colleague's change", async () => {
    const { owner, workspaceId } = app.server;
    const prices = await app.open('/settings/prices');
    await prices.getByLabel('Comparison').fill('2');
    await owner.api.shop.updateSettings.mutate({ workspaceId, individualPrice: 4 });
    await press(prices, 'Save');
    await expect
      .poll(() => owner.api.shop.settings.query({ workspaceId }))
      .toMatchObject({ comparisonPrice: 2, individualPrice: 4 });

    const uid = await seedAccount(app.server);
    const { offerId } = (await offer(uid, 'Draft')).item;
    const staff = await app.open(`/accounts/${uid}`);
    await staff.getByRole('tab', { name: 'For sale' }).click();
    await pick(staff, 'Draft', 'Edit');
    await staff.getByLabel('Price in credits').fill('7');
    await owner.api.offers.update.mutate({ offerId, title: 'Final' });
    await confirm(staff, 'Save');
    await expect
      .poll(() => owner.api.offers.list.query({ uid }))
      .toMatchObject({ items: [{ title: 'Final', price: 7 }] });
  });

  it('tells the customer what was bought before, and what has become of it', async () => {
    const uid = await seedAccount(app.server, 20);
    const engagementId = await seedRelease(app.server, uid);
    const dossier = { kind: 'dossier', from: '2020-01-01', to: '2999-01-01', modules: ['overview'] };
    for (const item of [(await offer(uid, 'On Mara')).item, (await offer(uid, 'On Tom')).item, dossier])
      await (await signInCustomer(app.server, uid)).buy(item);
    const customer = await openPortal(uid);
    await press(customer, 'Free preview');
    await customer
      .getByText('Already bought, and not charged again: Overview.')
      .waitFor({ timeout: 120_000 });
    await review(customer, 'customer-partly-owned');
    await press(customer, 'Back');

    const staff = await app.open(`/accounts/${uid}`);
    await staff.getByRole('tab', { name: 'For sale' }).click();
    await pick(staff, 'On Mara', 'Rename');
    await staff.getByLabel('Title').fill('Study');
    await confirm(staff, 'Save');
    await pick(staff, 'On Tom', 'Remove');
    await review(staff, 'account-remove-bought');
    await confirm(staff, 'Remove');
    await staff
      .getByRole('cell', { name: /On Tom/ })
      .first()
      .waitFor({ state: 'hidden' });
    await app.server.owner.api.engagements.delete.mutate({ engagementId });

    await press(customer, 'My purchases');
    for (const notice of ['deleted these results', 'removed this document', 'renamed this document'])
      await customer.getByText(`The firm has ${notice}`).waitFor();
    expect(await customer.getByRole('button', { name: /^Download/ }).count()).toBe(1);
    await review(customer, 'customer-notices');
  });
});
