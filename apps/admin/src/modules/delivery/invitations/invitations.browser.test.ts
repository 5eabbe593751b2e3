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

  it('tries again with the last day that was chosen, and shows it truly in another time zone', async () => {
    const { owner, workspaceId } = app.server;
    const { engagementId, candidateId } = await seedCandidate(app, 'Omar Lind');
    await owner.api.workspaces.update.mutate({ workspaceId, timeZone: 'Europe/Berlin' });
    app.smtp.onRecipient = () => '554 5.7.1 Relay access denied';
    const to = { audience: 'candidate', targetId: candidateId, email: 'omar@example.com' } as const;
    await owner.api.invitations.send.mutate({ ...to, expiresAt: '2099-05-28' });
    const page = await app.open(`/engagements/${engagementId}/invitations`);
    await page.getByText(/own rules stopped this mail.*554 5\.7\.1/).waitFor();
    app.smtp.onRecipient = () => undefined;
    await page.getByRole('button', { name: 'Try again' }).click();
    await review(page, 'invite-again');
    await confirm(page, 'Send one invitation');
    await page.getByText('1 of 1 sent').waitFor();
    expect(app.smtp.mails.at(-1)!.text).toContain('until the end of 28 May 2099');

    await owner.api.workspaces.update.mutate({ workspaceId, timeZone: 'Asia/Tokyo' });
    await page.goto(page.url().replace(/invitations$/, 'links'));
    await page.getByText(/29 May 2099, 0?7:00/).waitFor();
  });

  it('warns before mailing one candidate at another’s address, however quick the user is', async () => {
    const { engagementId, candidateId } = await seedCandidate(app, 'Ben Okafor');
    await app.server.owner.api.candidates.create.mutate({
      engagementId,
      name: 'Eva Roth',
      email: 'eva@example.com',
    });
    const page = await app.open(`/candidates/${candidateId}`);
    let answer = () => {};
    const held = new Promise<void>((resolve) => (answer = resolve));
    await page.route('**/invitations.checkAddress*', (route) => held.then(() => route.continue()));
    await page.getByRole('button', { name: 'Send invitation' }).click();
    await page.getByRole('dialog').getByLabel('E-mail address').fill('eva@example.com');
    await page.keyboard.press('Enter');
    answer();
    await page.getByText('would get the link for Ben Okafor').waitFor();
    await page.getByText('If the address is right, send again').waitFor();
    await review(page, 'invite-shared-address');
    expect(await app.server.prisma.link.count({ where: { candidateId } })).toBe(0);
    await confirm(page, 'Send invitation');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  });

  it('mails neither to an address that a colleague has corrected, nor to more people than it named', async () => {
    const { engagementId, candidateId } = await seedCandidate(app, 'Lena Voss');
    const { candidates } = app.server.owner.api;
    await candidates.update.mutate({ candidateId, email: 'wrong@example.com' });
    const page = await app.open(`/engagements/${engagementId}/invitations`);
    const dialog = page.getByRole('dialog');
    await page.getByRole('button', { name: 'Send: Lena Voss' }).click();
    await candidates.update.mutate({ candidateId, email: 'lena@example.com' });
    await dialog.getByRole('button', { name: 'Send invitation' }).click();
    await page.getByText('A colleague has changed the address: lena@example.com').waitFor();
    expect(await dialog.getByLabel('E-mail address').inputValue()).toBe('lena@example.com');
    await review(page, 'invite-readdressed');
    await dialog.getByRole('button', { name: 'Cancel' }).click();

    await page.getByRole('button', { name: 'Send invitations' }).click();
    await candidates.create.mutate({ engagementId, name: 'Tom Kay', email: 'tom@example.com' });
    await dialog.getByRole('button', { name: 'Send one invitation' }).click();
    await page.getByText('so nothing was done').waitFor();
    expect(await app.server.prisma.link.count({ where: { engagementId } })).toBe(0);
    await confirm(page, 'Send 2 invitations');
    await page.getByText('2 of 2 sent').waitFor();
    expect((await openLink(app.smtp.linkFor('lena@example.com'))).status).toBe(200);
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
