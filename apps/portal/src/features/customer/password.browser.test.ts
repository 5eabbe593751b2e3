import { seedAccount } from '@postern/server/testing/seed-customer';
import { lacks } from '@postern/testkit/programs';
import { startSmtp } from '@postern/testkit/smtp';
import { afterAll, describe, expect, it } from 'vitest';
import { review, usePortal } from '../../testing/portal.ts';

const smtp = await startSmtp();
afterAll(() => smtp.stop());

describe.skipIf(lacks('chromium'))("a customer's password", () => {
  const portal = usePortal({ env: { SMTP_URL: smtp.url, MAIL_FROM: 'postern@example.com' } });

  it('is reset by mail, and then changed', async () => {
    const uid = await seedAccount(portal.server);
    const { email } = await portal.server.prisma.account.findUniqueOrThrow({ where: { uid } });
    const page = await portal.open('/portal/customer');
    const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
    async function choose(password: string) {
      await page.getByLabel('New password').fill(password);
      await press('Save password');
    }

    await press('Forgot password');
    await page.getByText('Enter your customer ID').waitFor();
    await page.getByLabel('Customer ID').fill(uid);
    await press('Forgot password');
    await page.getByText('a link is on its way').waitFor();
    await review(page, 'customer-forgot');
    await expect.poll(() => smtp.mails.length, { timeout: 20_000 }).toBe(1);

    await page.goto(smtp.linkFor(email!));
    await choose('password1234');
    await page.getByText('too easy to guess').waitFor();
    await choose('heron lantern gravel');
    await page.getByRole('link', { name: 'Sign in' }).click();
    await page.getByLabel('Customer ID').fill(uid);
    await page.getByLabel('Password').fill('heron lantern gravel');
    await press('Sign in');

    await press('Password');
    await page.getByLabel('Current password').fill('mistyped');
    await choose('otter compass thistle');
    await page.getByText('The current password is wrong').waitFor();
    await review(page, 'customer-password');
    await page.getByLabel('Current password').fill('heron lantern gravel');
    await press('Save password');
    await page.getByText('Your password is changed').waitFor();
  });
});
