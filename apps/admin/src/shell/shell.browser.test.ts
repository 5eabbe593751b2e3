import { openPage, type Page } from '@postern/testkit/browser';
import { lacks } from '@postern/testkit/programs';
import { describe, expect, it } from 'vitest';
import { confirm, pick, review, useDashboard } from '../testing/dashboard.ts';
import { seedCandidate } from '../testing/seed.ts';

const focused = (page: Page) =>
  page.evaluate(
    () =>
      document.activeElement?.getAttribute('aria-label') ?? document.activeElement?.getAttribute('data-path'),
  );

describe.skipIf(lacks('chromium'))('the dashboard', () => {
  const app = useDashboard();

  async function signIn(page: Page, password = app.server.owner.password): Promise<void> {
    await page.getByLabel('E-mail address').fill(app.server.owner.email);
    await page.getByLabel('Password').fill(password);
    await page.keyboard.press('Enter');
  }

  it('keeps what was typed when the session ends, out of sight until the same user is back', async () => {
    const { api } = app.server.owner;
    const { workspaceId } = app.server;
    const page = await app.open('/engagements');
    await page.getByRole('button', { name: 'New engagement' }).first().click();
    await page.getByLabel('Title').fill('Typed with care');
    await page.getByLabel('Company').fill('Example Ltd');
    await page.context().clearCookies();
    await page.getByRole('dialog').getByRole('button', { name: 'Create' }).click();
    await page.getByRole('heading', { name: 'Sign in again' }).waitFor();
    expect(await page.locator('body').innerText()).not.toMatch(/engagement/i);
    expect(await page.getByLabel('E-mail address').isEditable()).toBe(false);
    await review(page, 'sign-in-again');
    await page.keyboard.press('Escape');

    await page.getByLabel('Password').fill(app.server.owner.password);
    await page.keyboard.press('Enter');
    await page.getByText('because your session had ended').waitFor();
    await review(page, 'signed-in-again');
    await page.getByRole('dialog').getByRole('button', { name: 'Create' }).click();
    await page.getByRole('heading', { name: 'Typed with care' }).waitFor();
    expect((await api.engagements.list.query({ workspaceId, search: 'with care' })).items).toHaveLength(1);
  });

  it('returns to the same page after signing in, also when the session ends in use', async () => {
    const page = await openPage(app.browser);
    await page.goto(`${app.server.url}/admin/w/${app.server.workspaceId}/members`);
    await signIn(page, 'not the password');
    await page.getByText('The e-mail address or the password is wrong.').waitFor();
    await review(page, 'sign-in');
    await signIn(page);
    await page.getByRole('table', { name: 'Members' }).waitFor();

    await page.context().clearCookies();
    await page.getByRole('link', { name: 'Settings' }).click();
    await page.getByRole('heading', { name: 'Sign in' }).waitFor();
    await signIn(page);
    await page.getByLabel('Contact person').fill('Mara Lindqvist');
    await review(page, 'settings');
    await page.getByRole('button', { name: 'Save' }).click();
    await page.getByText('Saved').waitFor();
    const workspace = await app.server.owner.api.workspaces.get.query({
      workspaceId: app.server.workspaceId,
    });
    expect(workspace.contactName).toBe('Mara Lindqvist');

    await page.getByRole('button', { name: 'Account menu' }).click();
    await page.getByRole('menuitem', { name: 'Sign out' }).click();
    await page.getByRole('heading', { name: 'Sign in' }).waitFor();
  });

  it('works from the keyboard alone', async () => {
    await seedCandidate(app, 'Ada Brandt', 'Graduate intake');
    const page = await app.open('/engagements');
    const { keyboard } = page;
    await page.getByRole('searchbox').waitFor();
    await keyboard.press('/');
    await keyboard.type('nothing like it');
    await page.getByText('Nothing matches “nothing like it”').waitFor();

    await keyboard.press('Control+k');
    await expect.poll(() => focused(page)).toBe('Go to…');
    await keyboard.type('gradu');
    await expect
      .poll(() => page.getByRole('option').allInnerTexts())
      .toEqual([expect.stringContaining('Graduate intake')]);
    await review(page, 'jump');
    await keyboard.press('Enter');
    await page.getByRole('link', { name: 'Ada Brandt' }).waitFor();

    await keyboard.press('n');
    await expect.poll(() => focused(page)).toBe('name');
    await keyboard.type('Nina Nowak\n');
    await page.getByRole('link', { name: 'Nina Nowak' }).waitFor();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await review(page, 'candidates');

    await page.getByRole('button', { name: 'Actions for Graduate intake' }).press('Enter');
    await page.getByRole('menuitem', { name: 'Edit' }).press('Enter');
    await expect.poll(() => focused(page)).toBe('title');
    await keyboard.press('Escape');
    await expect.poll(() => focused(page)).toBe('Actions for Graduate intake');
  });

  it('pages a long list, and searches beyond the rows it has loaded', async () => {
    const { engagementId } = await seedCandidate(app, 'Zoe Last', 'Large intake');
    const { workspaceId, prisma } = app.server;
    await prisma.candidate.createMany({
      data: Array.from({ length: 100 }, (_, index) => ({
        workspaceId,
        engagementId,
        name: `Person ${index}`,
      })),
    });
    const page = await app.open(`/engagements/${engagementId}`);
    const rows = () => page.locator('tbody tr').count();
    await expect.poll(rows).toBe(100);
    await page.getByRole('searchbox').fill('zoe');
    await expect.poll(rows).toBe(1);
    await page.getByRole('searchbox').press('Escape');
    await page.getByRole('button', { name: 'Show more' }).click();
    await expect.poll(rows).toBe(101);
  });

  it('deletes a candidate and an engagement only after their names are typed', async () => {
    const { engagementId, candidateId } = await seedCandidate(app, 'Ben Okafor', 'Plant manager');
    const page = await app.open(`/candidates/${candidateId}`);
    await pick(page, 'Ben Okafor', 'Delete');
    await page.getByLabel('to confirm').fill(' ben  okafor');
    await confirm(page, 'Delete');
    await page.getByText('No candidates yet').waitFor();

    await pick(page, 'Plant manager', 'Delete');
    expect(await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).isDisabled()).toBe(true);
    await page.getByLabel('to confirm').fill('Plant manager');
    await confirm(page, 'Delete');
    await page.getByRole('heading', { name: 'Engagements' }).waitFor();
    await expect(app.server.owner.api.engagements.get.query({ engagementId })).rejects.toMatchObject({
      data: { httpStatus: 403 },
    });
    await review(page, 'engagements');
  });

  it('speaks German on a phone, refusals included, and remembers another choice', async () => {
    const page = await app.open('', { size: 'phone', locale: 'de-DE' });
    await page.getByRole('button', { name: 'Menü', exact: true }).click();
    await page.getByRole('dialog').getByRole('link', { name: 'Aufträge' }).waitFor();
    await review(page, 'menu-de');
    await page.getByRole('button', { name: 'Kontomenü' }).click();
    await page.getByRole('menuitem', { name: 'Ihr Konto' }).click();
    await page.getByRole('button', { name: 'Passwort ändern' }).click();
    await page.getByText('Bitte ausfüllen.').waitFor();
    await page.getByLabel('Aktuelles Passwort').fill('not the password');
    await page.getByLabel('Neues Passwort').fill('a long enough password');
    await page.getByRole('button', { name: 'Passwort ändern' }).click();
    await page.getByText('Das aktuelle Passwort ist falsch.').waitFor();
    expect(await page.locator('html').getAttribute('lang')).toBe('de');
    await review(page, 'account-de');

    await page.getByLabel('Sprache').selectOption('English');
    await page.reload();
    await page.getByRole('heading', { name: 'Your account' }).waitFor();
  });

  it('explains maintenance in an open tab, and lets the owner end it from a new browser', async () => {
    const bystander = await app.open('/engagements');
    await bystander.getByRole('heading', { name: 'Engagements' }).waitFor();
    const owner = await app.open();
    await owner.getByRole('link', { name: 'Installation' }).click();
    await owner.getByRole('button', { name: 'Start maintenance' }).waitFor();
    await review(owner, 'installation');
    await owner.getByRole('button', { name: 'Start maintenance' }).click();
    await confirm(owner, 'Start maintenance');
    await owner.getByRole('button', { name: 'End maintenance' }).waitFor();
    await review(owner, 'maintenance');

    await bystander.getByRole('link', { name: 'Members' }).click();
    await bystander.getByText('Postern is down for maintenance').first().waitFor();

    const later = await openPage(app.browser);
    await later.goto(`${app.server.url}/admin/maintenance`);
    await signIn(later);
    await later.getByRole('button', { name: 'End maintenance' }).click();
    await later.getByRole('link', { name: 'Members' }).waitFor();
    await bystander.getByRole('button', { name: 'Try again' }).first().click();
    await bystander.getByRole('table', { name: 'Members' }).waitFor();
  });
});
