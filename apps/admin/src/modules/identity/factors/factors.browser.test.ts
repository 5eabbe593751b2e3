import { appCode } from '@postern/server/testing/factors';
import { openPage, type Page } from '@postern/testkit/browser';
import { lacks } from '@postern/testkit/programs';
import { describe, expect, it } from 'vitest';
import { confirm, copyLink, pick, review } from '../../../testing/dashboard.ts';
import { useMailingDashboard } from '../../../testing/mailing-dashboard.ts';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

async function type(page: Page, label: string, text: string): Promise<void> {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

describe.skipIf(lacks('chromium'))('second factors and resets', () => {
  const app = useMailingDashboard();

  it('takes an owner to a passkey and a rule, and a colleague through an app, a reset and a lost phone', async () => {
    const { server } = app;
    // Browsers make no passkey for an IP address.
    const site = `${server.url.replace('127.0.0.1', 'localhost')}/admin`;
    const owner = await openPage(app.browser);
    const devTools = await owner.context().newCDPSession(owner);
    await devTools.send('WebAuthn.enable');
    await devTools.send('WebAuthn.addVirtualAuthenticator', {
      options: {
        protocol: 'ctap2',
        transport: 'internal',
        hasResidentKey: true,
        hasUserVerification: true,
        isUserVerified: true,
      },
    });
    const letTimePass = () => server.prisma.session.updateMany({ data: { provenAt: new Date(0) } });

    await owner.goto(`${site}/account`);
    await owner.getByLabel('E-mail address').fill(server.owner.email);
    await review(owner, 'sign-in-ways');
    const masked = owner.locator('input[type=password][autocomplete=current-password]');
    const paste = (field: Element) =>
      field.dispatchEvent(new Event('paste', { bubbles: true, cancelable: true }));
    expect(await masked.evaluate(paste)).toBe(true);
    await type(owner, 'Password', server.owner.password);
    await press(owner, 'Add a passkey');
    await letTimePass();
    await owner.getByRole('dialog').getByLabel('Name').fill('Work laptop');
    await confirm(owner, 'Add a passkey');
    await type(owner, 'Your password', server.owner.password);
    await confirm(owner, 'I have saved them');
    await owner.getByText('Work laptop').waitFor();

    await owner.context().clearCookies();
    await owner.reload();
    await press(owner, 'Sign in with a passkey');
    await owner.getByText(/^With a passkey/).waitFor();
    await review(owner, 'account-factors');
    await press(owner, 'Sign out everywhere else');
    await owner.getByText('With a password').waitFor({ state: 'detached' });

    const colleague = await server.addUser('write', {}, 'Noor Example');
    await owner.goto(`${site}/installation/sign-in`);
    await owner.getByLabel('Require a second factor').check();
    await owner.getByLabel('Sign out when idle for').selectOption('30 minutes');
    await review(owner, 'sign-in-rules');
    await letTimePass();
    await press(owner, 'Save');
    await confirm(owner, 'Use a passkey');
    await owner.getByText('Saved', { exact: true }).waitFor();

    const page = await openPage(app.browser, { size: 'phone' });
    await page.goto(`${server.url}/admin/`);
    await page.getByLabel('E-mail address').fill(colleague.email);
    await type(page, 'Password', colleague.password);
    await press(page, 'Add an authenticator app');
    const secret = (await page.locator('code').innerText()).replaceAll(' ', '');
    await review(page, 'add-app');
    await type(page, 'Six-digit code that the app shows', appCode(secret));
    const [recoveryCode = '', nextCode = ''] = (await page.locator('pre').innerText()).split('\n');
    // As on return from a password manager's tab.
    const reloaded = page.waitForResponse(/auth\.me/);
    await page.evaluate(() => dispatchEvent(new Event('visibilitychange')));
    await reloaded;
    await review(page, 'recovery-codes');
    await press(page, 'I have saved them');
    await page.waitForURL(/\/w\//);

    await page.context().clearCookies();
    await page.reload();
    await page.getByRole('link', { name: 'Forgot your password?' }).click();
    await page.getByText('We mail you a link').waitFor();
    await type(page, 'E-mail address', colleague.email);
    await page.getByRole('heading', { name: 'Check your mail' }).waitFor();
    await expect.poll(() => app.smtp.mails.length).toBe(1);
    await page.goto(app.smtp.linkFor(colleague.email));
    await type(page, 'New password', 'Password1234!');
    await page.getByRole('alert').getByText('guess').waitFor();
    await type(page, 'New password', 'lantern quince harbour');
    await type(page, 'Code from your authenticator app', appCode(secret, 5));
    await page.getByRole('alert').getByText('This code is wrong').waitFor();
    await review(page, 'second-step');
    await press(page, 'Use a recovery code');
    await type(page, 'Recovery code', recoveryCode);
    await page.waitForURL(/\/w\//);

    await owner.goto(`${site}/w/${server.workspaceId}/members`);
    await press(owner, 'Invite');
    await type(owner, 'E-mail address', colleague.email);
    await confirm(owner, 'Done');
    await owner.getByText('Mailed', { exact: true }).waitFor();
    await page.context().clearCookies();
    await page.goto(app.smtp.linkFor(colleague.email));
    await type(page, 'Password', 'lantern quince harbour');
    await press(page, 'Use a recovery code');
    await type(page, 'Recovery code', nextCode);
    await page.waitForURL(/\/w\//);

    await owner.goto(`${site}/installation/users`);
    await pick(owner, 'Noor Example', 'Remove second factors');
    await confirm(owner, 'Remove second factors');
    await owner.getByRole('cell', { name: 'None' }).waitFor();
    await review(owner, 'users-factors');
    await pick(owner, 'Noor Example', 'Make a password reset link');
    await page.goto(await copyLink(owner));
    await type(page, 'New password', 'thimble orchard violet');
    await page.getByRole('heading', { name: 'Add a second factor' }).waitFor();
    await press(page, 'Cancel signing in');
    await page.getByLabel('Password', { exact: true }).waitFor();
  }, 120_000);
});
