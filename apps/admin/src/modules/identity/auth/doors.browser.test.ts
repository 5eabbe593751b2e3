import { openPage, type Page } from '@postern/testkit/browser';
import { lacks } from '@postern/testkit/programs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { review, useDashboard } from '../../../testing/dashboard.ts';

async function signIn(page: Page, { email, password }: { email: string; password: string }): Promise<void> {
  await page.getByLabel('E-mail address').fill(email);
  await page.getByLabel('Password').fill(password);
  await page.keyboard.press('Enter');
}

describe.skipIf(lacks('chromium'))('the pages before signing in', () => {
  const app = useDashboard();

  it('leads from a used set-up link to the sign-in page, which keeps the address after a wrong password', async () => {
    const page = await openPage(app.browser);
    await page.goto(`${app.server.url}/admin/setup#${'a'.repeat(43)}`);
    await page.getByRole('heading', { name: 'Sign in' }).waitFor();
    await signIn(page, { ...app.server.owner, password: 'a wrong password' });
    await page.getByRole('alert').waitFor();

    // As on return from a password manager's tab.
    const reloaded = page.waitForResponse(/auth\.me/);
    await page.evaluate(() => dispatchEvent(new Event('visibilitychange')));
    await reloaded;
    expect(await page.getByLabel('E-mail address').inputValue()).toBe(app.server.owner.email);
  });

  it('tells a member who signs in during maintenance that only the owner can end it', async () => {
    const member = await app.server.addUser('admin');
    const { setMaintenance } = app.server.owner.api.installation;
    await setMaintenance.mutate({ maintenance: true });
    onTestFinished(() => setMaintenance.mutate({ maintenance: false }));
    const page = await openPage(app.browser);
    await page.goto(`${app.server.url}/admin/maintenance`);
    await signIn(page, member);
    await page.getByRole('alert').getByText('only the owner').waitFor();
    await review(page, 'maintenance-not-owner');
  });
});
