import { openPage, type Page } from '@postern/testkit/browser';
import { lacks } from '@postern/testkit/programs';
import { describe, expect, it } from 'vitest';
import { confirm, copyLink, pick, review, useDashboard } from '../../../testing/dashboard.ts';
import { seedCandidate } from '../../../testing/seed.ts';

const PASSWORD = 'a long enough password';

async function setLevel(page: Page, name: string, level: string): Promise<void> {
  await page.getByRole('button', { name: new RegExp(`^Level of ${name}`) }).click();
  await page.getByRole('menuitem', { name: new RegExp(`^${level}`) }).click();
}

describe.skipIf(lacks('chromium'))('members', () => {
  const app = useDashboard();

  it('lets an invited person see one candidate, at the level they hold just now', async () => {
    const { engagementId, candidateId } = await seedCandidate(app, 'Ada Brandt');
    const admin = await app.open(`/candidates/${candidateId}/access`);
    await admin.getByRole('button', { name: 'Invite' }).click();
    await admin.getByRole('textbox', { name: 'E-mail address' }).fill('Jonas@Example.com');
    await admin.getByRole('radio', { name: 'Read' }).check();
    await review(admin, 'invite');
    await confirm(admin, 'Create invitation');
    const url = await copyLink(admin);
    await admin.getByRole('cell', { name: 'jonas@example.com' }).waitFor();
    await admin.getByRole('button', { name: 'Admin (inherited)' }).waitFor();
    await review(admin, 'access');

    const guest = await openPage(app.browser);
    await guest.goto(url);
    await guest.getByLabel('Your name').fill('Jonas Feld');
    await guest.getByLabel('Choose a password').fill(PASSWORD);
    await review(guest, 'join');
    await guest.getByRole('button', { name: 'Join' }).click();
    await guest.getByRole('link', { name: 'Engagements', exact: true }).click();
    await guest.getByRole('heading', { name: 'Candidates assigned to you' }).waitFor();
    await review(guest, 'assigned');
    await guest.getByRole('link', { name: 'Ada Brandt' }).click();
    await guest.getByText('No documents yet').waitFor();
    expect(await guest.getByRole('button', { name: /Create link|Add note/ }).count()).toBe(0);
    expect(await guest.getByRole('link', { name: /^(Members|Access|Installation)$/ }).count()).toBe(0);

    await admin.reload();
    await setLevel(admin, 'Jonas Feld', 'Write');
    await admin.getByRole('button', { name: 'Level of Jonas Feld: Write' }).waitFor();
    await guest.reload();
    await guest.getByRole('button', { name: 'Create link' }).waitFor();
    await guest.goto(`${app.server.url}/admin/w/${app.server.workspaceId}/engagements/${engagementId}`);
    await guest.getByText('You have no access to this').waitFor();
    await review(guest, 'forbidden');

    await admin.getByRole('link', { name: 'Members' }).click();
    await admin.getByText('Write on Ada Brandt').waitFor();
    await review(admin, 'members');
    await pick(admin, 'Jonas Feld', 'Remove from workspace');
    await confirm(admin, 'Remove');
    await admin.getByRole('dialog').waitFor({ state: 'detached' });
    await guest.goto(`${app.server.url}/admin/`);
    await guest.getByText('You are not in a workspace yet').waitFor();

    await guest.goto(url);
    await guest.getByText('has been used, withdrawn or has expired').waitFor();
  });

  it('lets someone with an account accept by password, and the owner disable and erase them', async () => {
    const { api } = app.server.owner;
    const invite = (entityId: string) =>
      api.members.invite.mutate({
        entityType: 'workspace',
        entityId,
        email: 'ines@example.com',
        level: 'read',
      });
    const token = new URL((await invite(app.server.workspaceId)).url).hash.slice(1);
    await app.server.stranger().api.join.register.mutate({ token, name: 'Ines Weber', password: PASSWORD });

    const owner = await app.open();
    await owner.getByRole('button', { name: 'Switch workspace' }).click();
    await owner.getByRole('menuitem', { name: 'New workspace' }).click();
    await owner.getByRole('textbox', { name: 'Name' }).fill('Vienna office');
    await review(owner, 'new-workspace');
    await owner.getByRole('button', { name: 'Create workspace' }).click();
    await owner.getByRole('button', { name: 'Switch workspace: Vienna office' }).waitFor();

    const guest = await openPage(app.browser);
    await guest.goto((await invite(/\/w\/([^/]+)/.exec(owner.url())![1]!)).url);
    await guest.getByLabel('Password').fill(PASSWORD);
    await guest.getByRole('button', { name: 'Join' }).click();
    await guest.getByRole('button', { name: 'Switch workspace: Vienna office' }).waitFor();

    await owner.getByRole('link', { name: 'Installation' }).click();
    await owner.getByRole('link', { name: 'Users' }).click();
    await owner.getByRole('row', { name: 'Ines Weber' }).getByRole('button', { name: 'Disable' }).click();
    await confirm(owner, 'Disable');
    await owner.getByText('Disabled', { exact: true }).waitFor();
    await review(owner, 'users');
    await guest.reload();
    await guest.getByRole('heading', { name: 'Sign in' }).waitFor();

    await owner.getByRole('row', { name: 'Ines Weber' }).getByRole('button', { name: 'Erase' }).click();
    await owner.getByRole('dialog').getByRole('textbox').fill('Ines Weber');
    await review(owner, 'erase-user');
    await confirm(owner, 'Erase for good');
    await owner.getByText('ines@example.com').waitFor({ state: 'detached' });
  });

  it('asks before taking away an only level, and marks an invitation that no longer works', async () => {
    const { workspaceId } = app.server;
    const leaver = await app.server.addUser('admin', {}, 'Lena Leaver');
    await leaver.api.members.invite.mutate({
      entityType: 'workspace',
      entityId: workspaceId,
      email: 'friend@example.com',
      level: 'read',
    });
    const page = await app.open('/members');
    await setLevel(page, 'Lena Leaver', 'None');
    await page.getByText('This is their only level').waitFor();
    await review(page, 'only-level');
    await confirm(page, 'Remove');
    await page.getByRole('row', { name: 'friend@example.com' }).getByText('no longer an admin').waitFor();
    expect(await page.getByRole('row', { name: 'Lena Leaver' }).count()).toBe(0);
    await review(page, 'void-invitation');
  });

  it("keeps a colleague's change to the workspace's settings", async () => {
    const { workspaceId } = app.server;
    const { get, update } = app.server.owner.api.workspaces;
    const page = await app.open('/settings');
    await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Renamed');
    await update.mutate({ workspaceId, contactEmail: 'desk@example.com' });
    await page.getByRole('button', { name: 'Save' }).click();
    await expect
      .poll(() => get.query({ workspaceId }), { timeout: 20_000 })
      .toMatchObject({ name: 'Renamed', contactEmail: 'desk@example.com' });
  });

  it('explains why the last admin cannot step down', async () => {
    const page = await app.open('/members');
    await setLevel(page, (await app.server.owner.api.auth.me.query()).name, 'Read');
    await confirm(page, 'Change level');
    await page.getByText('A workspace needs at least one admin').waitFor();
  });
});
