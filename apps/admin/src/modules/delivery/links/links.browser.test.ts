import { lacks } from '@postern/testkit/programs';
import { beforeAll, describe, expect, it } from 'vitest';
import { confirm, copyLink, pick, review, useDashboard } from '../../../testing/dashboard.ts';
import { openLink, seedCandidate } from '../../../testing/seed.ts';

const NEXT_YEAR = new Date().getFullYear() + 1;
const statusOf = async (url: string) => (await openLink(url)).status;

describe.skipIf(lacks('chromium'))('link dialogs', () => {
  const app = useDashboard();
  beforeAll(async () => {
    await app.server.owner.api.workspaces.update.mutate({
      workspaceId: app.server.workspaceId,
      timeZone: 'Europe/Berlin',
    });
  });

  async function withLink(name: string, expiresAt: () => string) {
    const { candidateId } = await seedCandidate(app, name);
    const { api } = app.server.owner;
    const { url } = await api.links.issue.mutate({
      audience: 'candidate',
      targetId: candidateId,
      expiresAt: expiresAt(),
    });
    const expiry = async () =>
      (await api.links.list.query({ subjectType: 'candidate', subjectId: candidateId })).items[0]!.expiresAt;
    return { url, expiry, path: `/candidates/${candidateId}` };
  }

  it('proposes 30 days, and ends a link at midnight in the workspace’s zone, not the browser’s', async () => {
    const { candidateId } = await seedCandidate(app, 'Ada Brandt');
    const page = await app.open(`/candidates/${candidateId}`, { timezoneId: 'Pacific/Auckland' });
    await page.getByRole('button', { name: 'Create link' }).click();
    const day = page.getByLabel('Last day');
    const today = new Date().toLocaleDateString('sv', { timeZone: 'Europe/Berlin' });
    expect((Date.parse(await day.inputValue()) - Date.parse(today)) / 86_400_000).toBe(30);

    await day.fill('2020-01-01');
    await confirm(page, 'Create link');
    await page.getByText('Choose today or a later day.').waitFor();
    await day.fill(`${NEXT_YEAR}-05-12`);
    await confirm(page, 'Create link');
    await page.getByText(`until the end of 12 May ${NEXT_YEAR} (Europe/Berlin)`).waitFor();
    const { items } = await app.server.owner.api.links.list.query({
      subjectType: 'candidate',
      subjectId: candidateId,
    });
    expect(items[0]!.expiresAt).toBe(`${NEXT_YEAR}-05-12T22:00:00.000Z`);
  });

  it('replaces a link and keeps its expiry, then changes the expiry and keeps the link', async () => {
    const { url, expiry, path } = await withLink('Ben Okafor', () => `${NEXT_YEAR}-05-12`);
    const before = await expiry();
    const page = await app.open(path);
    await page.getByText('Not opened yet').waitFor();
    await pick(page, 'Ben Okafor', 'Replace link');
    await page.getByText(`The expiry stays as it is: the end of 12 May ${NEXT_YEAR}`).waitFor();
    await confirm(page, 'Replace link');
    const replaced = await copyLink(page);
    expect([await statusOf(url), await statusOf(replaced), await expiry()]).toEqual([404, 200, before]);

    await pick(page, 'Ben Okafor', 'Change expiry');
    expect(await page.getByLabel('Last day').inputValue()).toBe(`${NEXT_YEAR}-05-12`);
    await page.getByLabel('Never expires').check();
    await confirm(page, 'Save');
    await page.getByText('No expiry').waitFor();
    expect([await statusOf(replaced), await expiry()]).toEqual([200, null]);
  });

  it('says that replacing clears a passed expiry, and offers a new one', async () => {
    const { url, expiry, path } = await withLink('Cleo Marsh', () =>
      new Date(Date.now() + 4000).toISOString(),
    );
    await new Promise((resolve) => setTimeout(resolve, 4000));
    expect(await statusOf(url)).toBe(410);
    const page = await app.open(path);
    await page.getByText('Expired', { exact: true }).waitFor();
    await pick(page, 'Cleo Marsh', 'Replace link');
    await page.getByText('The old expiry has passed and is cleared').waitFor();
    await page.getByLabel('Last day').fill(`${NEXT_YEAR}-01-31`);
    await review(page, 'link-rotate');
    await confirm(page, 'Replace link');
    expect(await statusOf(await copyLink(page))).toBe(200);
    expect(await expiry()).toBe(`${NEXT_YEAR}-01-31T23:00:00.000Z`);
  });

  it('revokes the link along with a mistyped address, and keeps it when a name is mended', async () => {
    const { api } = app.server.owner;
    const { candidateId } = await seedCandidate(app, 'Eva Lund');
    await api.candidates.update.mutate({ candidateId, email: 'eva.lnud@example.com' });
    const { url } = await api.links.issue.mutate({ audience: 'candidate', targetId: candidateId });
    const page = await app.open(`/candidates/${candidateId}`);
    async function edit(menuOf: string, field: string, value: string) {
      await page
        .getByRole('button', { name: `Actions for ${menuOf}` })
        .first()
        .click();
      await page.getByRole('menuitem', { name: 'Edit' }).click();
      await page.getByRole('textbox', { name: field }).fill(value);
      await page.getByLabel('Revoke the current link').waitFor();
      await review(page, 'candidate-edit');
      await confirm(page, 'Save');
      await page.getByRole('dialog').waitFor({ state: 'detached' });
    }

    await edit('Eva Lund', 'Name', 'Eva Lundh');
    expect(await statusOf(url)).toBe(200);
    await edit('Eva Lundh', 'E-mail address', 'eva.lundh@example.com');
    expect(await statusOf(url)).toBe(404);
    expect((await api.candidates.get.query({ candidateId })).email).toBe('eva.lundh@example.com');
  });

  it('revokes a contact’s link alone', async () => {
    const { engagementId } = await seedCandidate(app, 'Dev Rao');
    const page = await app.open(`/engagements/${engagementId}/links`);
    await page.getByRole('button', { name: 'Create company link' }).click();
    await confirm(page, 'Create link');
    const main = await copyLink(page);
    await page.getByRole('button', { name: 'Link for a contact' }).click();
    await page.getByRole('textbox', { name: 'Name' }).fill('Ines Weber');
    await confirm(page, 'Create link');
    const contact = await copyLink(page);
    expect(await statusOf(contact)).toBe(200);
    await review(page, 'links');

    await pick(page, 'Ines Weber', 'Revoke');
    await confirm(page, 'Revoke');
    await page.getByText('Link revoked').waitFor();
    expect([await statusOf(main), await statusOf(contact)]).toEqual([200, 404]);
    await page.getByRole('link', { name: 'Company documents' }).click();
    await page.getByRole('heading', { name: 'Links for the company' }).waitFor();
    await review(page, 'company-documents');
  });

  it('offers to revoke the links that a member made when they are removed', async () => {
    const { candidateId } = await seedCandidate(app, 'Noor Haddad');
    const member = await app.server.addUser('write', {}, 'Jonas Feld');
    const { url } = await member.api.links.issue.mutate({ audience: 'candidate', targetId: candidateId });
    const page = await app.open('/members');
    await pick(page, 'Jonas Feld', 'Remove from workspace');
    await page.getByRole('dialog').getByText('Noor Haddad').waitFor();
    await page.getByLabel('Also revoke the links that Jonas Feld made').check();
    await review(page, 'remove-member-links');
    await confirm(page, 'Remove');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect((await openLink(url)).status).toBe(404);
  });

  it('offers to revoke the links of a company that is changed', async () => {
    const { engagementId } = await seedCandidate(app, 'Ida Berg', 'Depot managers');
    const { url } = await app.server.owner.api.links.issue.mutate({
      audience: 'company',
      targetId: engagementId,
    });
    const page = await app.open(`/engagements/${engagementId}`);
    await pick(page, 'Depot managers', 'Edit');
    await page.getByRole('dialog').getByLabel('Company', { exact: true }).fill('Another Ltd');
    await page.getByLabel('Revoke the links of Halden Freight').check();
    await review(page, 'change-company-links');
    await confirm(page, 'Save');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect((await openLink(url)).status).toBe(404);
  });
});
