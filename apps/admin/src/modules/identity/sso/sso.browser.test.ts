import { appCode } from '@postern/server/testing/factors';
import { openPage, type Page } from '@postern/testkit/browser';
import { startOidc } from '@postern/testkit/oidc';
import { lacks } from '@postern/testkit/programs';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { confirm, copyLink, review, useDashboard } from '../../../testing/dashboard.ts';

const provider = await startOidc();
afterAll(() => provider.stop());

const leave = (page: Page) => page.getByRole('button', { name: 'Continue with Example ID' }).click();

async function signInAs(page: Page, account: string) {
  await page.getByRole('textbox', { name: 'Account', exact: true }).fill(account);
  await page.getByRole('button', { name: 'Continue', exact: true }).click();
}

describe.skipIf(lacks('chromium'))('single sign-on', () => {
  const app = useDashboard({ env: { ...provider.env, OIDC_NAME: 'Example ID' } });
  beforeAll(() => provider.admit(`${app.server.url}/admin/sso`));

  it('lets the owner require it, and a colleague join through an outage and a new key', async () => {
    const { url, owner, workspaceId, prisma } = app.server;
    provider.accounts.set('owner', { email: owner.email, email_verified: true });
    provider.accounts.set('nia', { email: 'nia@example.com', email_verified: true, name: 'Nia Example' });
    const entity = { entityType: 'workspace', entityId: workspaceId } as const;
    const invitation = await owner.api.members.invite.mutate({
      ...entity,
      email: 'nia@example.com',
      level: 'write',
    });

    const page = await app.open();
    await page.getByRole('link', { name: 'Installation' }).click();
    await page.getByRole('link', { name: 'Single sign-on' }).click();
    async function requireIt() {
      await page.getByRole('button', { name: 'Add domain' }).click();
      await page.getByLabel('Domain', { exact: true }).fill('Example.com');
      await confirm(page, 'Require');
    }
    await requireIt();
    await page.getByText('Sign in with single sign-on first').waitFor();
    await leave(page);
    await signInAs(page, 'owner');
    await requireIt();
    await page.getByText('1 of 1').waitFor();
    await review(page, 'sso-settings');

    const colleague = await openPage(app.browser);
    await colleague.goto(invitation.url);
    await provider.stop();
    await leave(colleague);
    await colleague.getByText('The sign-in provider is not answering').waitFor();
    expect(await colleague.locator('input').count()).toBe(0);
    await review(colleague, 'sso-outage');

    await provider.resume();
    provider.rotateKey();
    await leave(colleague);
    await signInAs(colleague, 'a stranger');
    await colleague.getByText('does not admit you').waitFor();
    await review(colleague, 'sso-refused');
    await colleague.getByRole('link', { name: 'Back to the invitation' }).click();
    await leave(colleague);
    await signInAs(colleague, 'nia');
    await colleague.waitForURL(`**/admin/w/${workspaceId}**`);

    // The owner gives her level an end, and loses the session halfway: what was typed outlasts the trip to the provider.
    await page.goto(`${url}/admin/w/${workspaceId}/members`);
    await page.getByRole('button', { name: 'End of the level of Nia Example' }).click();
    await page.getByLabel('Last day of access').fill('2099-05-12');
    await prisma.session.deleteMany({ where: { userId: owner.id } });
    await confirm(page, 'Save');
    await page.getByRole('button', { name: 'Continue with Example ID' }).waitFor();
    await review(page, 'sso-sign-in');
    const [popup] = await Promise.all([page.context().waitForEvent('page'), leave(page)]);
    await signInAs(popup, 'owner');
    await confirm(page, 'Save');
    await page.getByRole('button', { name: /Nia Example: .*2099/ }).waitFor();
    await review(page, 'level-end');

    // The provider also confirms who is asking for a change.
    await page.goto(`${url}/admin/installation/sso`);
    await page.getByRole('button', { name: 'Stop requiring' }).click();
    await confirm(page, 'Stop requiring');
    await page.getByRole('dialog', { name: 'Confirm that it is you' }).waitFor();
    await review(page, 'sso-confirm');
    const [again] = await Promise.all([page.context().waitForEvent('page'), leave(page)]);
    await signInAs(again, 'owner');
    await page.getByText('No domain requires').waitFor();

    // A factor that was set up in Postern is asked for after the provider, and an invitation waits for it.
    const { id: userId } = await prisma.user.findUniqueOrThrow({ where: { email: 'nia@example.com' } });
    await prisma.authenticator.create({ data: { userId, secret: 'MADEUPMADEUPMADE', lastStep: 0 } });
    await prisma.session.deleteMany({ where: { userId } });
    await page.goto(`${url}/admin/w/${workspaceId}/members`);
    await page.getByRole('button', { name: 'Invite', exact: true }).click();
    await page.getByLabel('E-mail address').fill('nia@example.com');
    await page.keyboard.press('Enter');
    await colleague.goto(await copyLink(page));
    await leave(colleague);
    await colleague.getByLabel('Code from your authenticator app').fill(appCode('MADEUPMADEUPMADE'));
    expect(await prisma.memberInvitation.count()).toBe(1);
    await colleague.keyboard.press('Enter');
    await colleague.waitForURL(`**/admin/w/${workspaceId}**`);
    expect(await prisma.memberInvitation.count()).toBe(0);
  });
});
