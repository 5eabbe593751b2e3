import { lacks } from '@postern/testkit/programs';
import { describe, expect, it } from 'vitest';
import { confirm, pick, review, useDashboard } from '../../../testing/dashboard.ts';
import { useMailingDashboard } from '../../../testing/mailing-dashboard.ts';
import { openLink, seedCandidate } from '../../../testing/seed.ts';

describe.skipIf(lacks('chromium'))('invitations by mail', () => {
  const app = useMailingDashboard();

  it('shows a failure, lets the address be corrected, and warns before replacing a link', async () => {
    const { engagementId, candidateId } = await seedCandidate(app, 'Mara Lindqvist');
    const { candidates } = app.server.owner.api;
    await candidates.update.mutate({ candidateId, email: 'mara@example.com' });
    await candidates.create.mutate({ engagementId, name: 'Jonas Weber', email: 'typo@example.com' });
    app.smtp.onRecipient = (address) => (address === 'typo@example.com' ? 550 : undefined);

    const page = await app.open(`/engagements/${engagementId}/invitations`);
    await page.getByRole('button', { name: 'Send invitations' }).click();
    await page.getByLabel('E-mail address of Halden Freight').fill('hr@example.com');
    await page.getByText('Nothing is released to 3 of them yet.').waitFor();
    await review(page, 'invite-all');
    await confirm(page, 'Send 3 invitations');
    await page.getByText('2 of 3 sent').waitFor();
    await page.getByRole('row', { name: /Jonas Weber.*Check the address/ }).waitFor();
    await review(page, 'invitations');

    await page.getByRole('button', { name: 'Send again: Jonas Weber' }).click();
    await page.getByLabel('E-mail address').fill('jonas@example.com');
    await page.keyboard.press('Enter');
    await page.getByText('3 of 3 sent').waitFor();
    expect((await openLink(app.smtp.linkFor('jonas@example.com'))).status).toBe(200);

    const old = app.smtp.linkFor('mara@example.com');
    const german = await app.open(`/candidates/${candidateId}`, { locale: 'de-DE' });
    await german.getByRole('button', { name: 'Einladung senden' }).click();
    await german.getByText('Das ersetzt den Link von Mara Lindqvist').waitFor();
    await review(german, 'invite-one');
    await confirm(german, 'Einladung senden');
    await expect.poll(async () => (await openLink(old)).status, { timeout: 30_000 }).toBe(404);
    expect((await openLink(app.smtp.linkFor('mara@example.com'))).status).toBe(200);
  });

  it('stops calling a link unsent once its mail has gone out', async () => {
    const { candidateId } = await seedCandidate(app, 'Noor Haddad');
    app.smtp.onRecipient = () => 451;
    const to = { audience: 'candidate', targetId: candidateId, email: 'noor@example.com' } as const;
    await app.server.owner.api.invitations.send.mutate({ ...to, expiresAt: null });
    const page = await app.open(`/candidates/${candidateId}`);
    await page.getByText('Not sent yet').waitFor();
    app.smtp.onRecipient = () => undefined;
    await page.getByText('Not sent yet').waitFor({ state: 'detached', timeout: 90_000 });
    expect((await openLink(app.smtp.linkFor(to.email))).status).toBe(200);
    await review(page, 'invitation-sent');
  });

  it('ends a link that goes to a mistyped address while that address is being corrected', async () => {
    const { candidateId } = await seedCandidate(app, 'Ida Berg');
    const { candidates, invitations, links } = app.server.owner.api;
    await candidates.update.mutate({ candidateId, email: 'stranger@example.com' });
    const page = await app.open(`/candidates/${candidateId}`);
    await pick(page, 'Ida Berg', 'Edit');
    await page.getByRole('dialog').getByLabel('E-mail address').fill('ida@example.com');
    await page.getByRole('button', { name: 'Save' }).click({ trial: true });

    app.smtp.onRecipient = () => undefined;
    await invitations.send.mutate({ audience: 'candidate', targetId: candidateId, expiresAt: null });
    const link = async () =>
      (await links.list.query({ subjectType: 'candidate', subjectId: candidateId })).items[0];
    await expect.poll(link, { timeout: 30_000 }).toMatchObject({ isUnsent: false });
    await confirm(page, 'Save');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect((await openLink(app.smtp.linkFor('stranger@example.com'))).status).toBe(404);
  });
});

describe.skipIf(lacks('chromium'))('invitations without a mail server', () => {
  const app = useDashboard();

  it('offers the text to copy', async () => {
    const { engagementId } = await seedCandidate(app, 'Mara Lindqvist');
    const page = await app.open(`/engagements/${engagementId}/invitations`);
    await page.getByText('No mail server is set up').waitFor();
    await review(page, 'invitations-by-hand');
    await page.getByRole('button', { name: 'Copy invitation: Mara Lindqvist' }).click();
    await confirm(page, 'Create text');
    await confirm(page, 'Copy message');
    await page.getByRole('button', { name: 'Copied' }).waitFor();
    await review(page, 'invitation-text');
    const text = await page.evaluate(() => navigator.clipboard.readText());
    expect(text).toMatch(/^Dear Mara Lindqvist,/);
    expect((await openLink(text.match(/^http.+$/m)![0])).status).toBe(200);
  });
});
