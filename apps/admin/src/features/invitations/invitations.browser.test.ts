import { lacks } from '@postern/testkit/programs';
import { describe, expect, it } from 'vitest';
import { confirm, review, useDashboard } from '../../testing/dashboard.ts';
import { useMailingDashboard } from '../../testing/mailing-dashboard.ts';
import { openLink, seedCandidate } from '../../testing/seed.ts';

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
