import { jobsDone } from '@postern/server/testing/jobs';
import { seedCandidate, seedDocument } from '@postern/server/testing/seed';
import { seedConsensus, seedPlan } from '@postern/server/testing/seed-assessment';
import { seedDay } from '@postern/server/testing/seed-day';
import { openPage } from '@postern/testkit/browser';
import { lacks } from '@postern/testkit/programs';
import { describe, expect, it } from 'vitest';
import { confirm, copyLink, pick, review } from '../../../testing/dashboard.ts';
import { useMailingDashboard } from '../../../testing/mailing-dashboard.ts';

const ADA = 'ada@example.com';
const COLLEAGUES = Number(process.env.POSTERN_TEST_COLLEAGUES ?? 2);

describe.skipIf(lacks('chromium'))('a recipient', () => {
  const app = useMailingDashboard();
  const mailed = (subject: RegExp) =>
    expect.poll(() => app.smtp.mails.at(-1)?.subject, { timeout: 30_000 }).toMatch(subject);

  it('is briefed, gives a code and consent, hears of a release, and replaces a lost link', async () => {
    const { owner, url } = app.server;
    const { engagementId, ada: candidateId } = await seedDay(app.server);
    await owner.api.candidates.update.mutate({ candidateId, email: ADA });

    const staff = await app.open('/settings/links');
    const go = (path: string) => staff.goto(`${url}/admin/w/${app.server.workspaceId}${path}`);
    const tab = (name: string) => staff.getByRole('link', { name, exact: true }).click();
    await staff.getByLabel('Require a code for candidates’ links').check();
    await staff.getByLabel('Let recipients ask for a new link').check();
    await staff.getByRole('button', { name: 'Save' }).click();
    await staff.getByText('Saved').waitFor();
    await review(staff, 'link-settings');

    await go(`/engagements/${engagementId}/briefing`);
    await staff.getByLabel('Show the briefing').check();
    await staff.getByLabel('Briefing in English').fill('Please come to the harbour office at 8:30.');
    await staff.getByLabel('Ask for consent').check();
    await staff.getByRole('button', { name: 'Save' }).click();
    await tab('Go to the invitations');
    await staff.getByRole('button', { name: 'Send: Ada Brandt' }).click();
    await confirm(staff, 'Send invitation');
    await mailed(/^Your invitation/);

    const phone = await openPage(app.browser, { size: 'phone' });
    const press = (name: string) => phone.getByRole('button', { name, exact: true }).click();
    await phone.goto(app.smtp.linkFor(ADA));
    await press('Send me a code');
    await phone.getByLabel('Code', { exact: true }).fill('1');
    await press('Open');
    await phone.getByText('This code is wrong').waitFor();
    await review(phone, 'code');
    await phone.getByLabel('Code', { exact: true }).fill(app.smtp.mails.at(-1)!.text!.match(/\d{6}/)![0]);
    await press('Open');
    await press('Yes, I will attend');
    await phone.getByText('that you will attend').waitFor();
    await press('I agree');
    await phone.getByText('You agreed on').waitFor();
    await phone.reload();
    await phone.getByText('Harbour room').first().waitFor();
    await review(phone, 'briefing-page');
    expect(await phone.context().cookies()).toEqual([]);

    await tab('Briefing');
    await staff.getByRole('row', { name: /Ada Brandt.*Attending.*Given/ }).waitFor();
    await pick(staff, 'Ben Okafor', 'Record refusal');
    await confirm(staff, 'Record refusal or withdrawal');
    await staff.getByRole('row', { name: /Ben Okafor.*Refused/ }).waitFor();
    await review(staff, 'briefing');

    const documentId = await seedDocument(owner, candidateId, 'Feedback.pdf');
    await owner.api.documents.release.mutate({ documentId, audience: 'candidate' });
    await go(`/engagements/${engagementId}/invitations`);
    await staff.getByRole('button', { name: 'Tell them' }).click();
    await confirm(staff, 'Send');
    await mailed(/^Something new/);
    await staff.getByText(/^Told of something new/).waitFor();
    await phone.reload();
    await Promise.all([
      phone.waitForEvent('download'),
      phone.getByRole('button', { name: /^Download Feedback/ }).click(),
    ]);

    await tab('Links');
    await staff.getByRole('row', { name: /confirmed with a code.*Feedback.*Downloaded/ }).waitFor();
    await review(staff, 'read-log');
    await staff.getByRole('button', { name: 'Create company link' }).click();
    await staff.getByLabel('Require a code').check();
    await confirm(staff, 'Create link');
    const passcode = await staff.getByRole('textbox', { name: 'Passcode' }).inputValue();
    await review(staff, 'passcode');
    const company = await openPage(app.browser);
    await company.goto(await copyLink(staff));
    await company.getByLabel('Passcode').fill(passcode);
    await company.keyboard.press('Enter');
    await company.getByRole('heading', { name: 'Team lead' }).waitFor();
    await pick(staff, 'Example Ltd', 'Stop requiring a code');
    await confirm(staff, 'Stop requiring a code');
    await staff.getByText('The link opens without a code').waitFor();

    await press('Withdraw my consent');
    await phone.getByText('you have not agreed').waitFor();
    await go(`/candidates/${candidateId}`);
    await staff.getByText('Ada Brandt has not consented').waitFor();
    await pick(staff, 'Replies', 'Show the record of consent');
    await staff.getByRole('dialog').getByText('I agree that').waitFor();
    await confirm(staff, 'Done');
    await review(staff, 'withheld');

    await phone.goto(`${url}/portal/candidate/mistyped`);
    await phone.getByRole('link', { name: /new link/ }).click();
    await phone.getByLabel('E-mail address').fill(ADA);
    await press('Send a new link');
    await mailed(/^Your new link/);
    await phone.goto(app.smtp.linkFor(ADA));
    await phone.getByRole('button', { name: 'Send me a code' }).waitFor();
  }, 180_000);

  it('costs their address one call to open and one to download, and is no person until they move', async () => {
    const { owner, workspaceId, prisma } = app.server;
    const { engagementId, candidateId } = await seedCandidate(owner, workspaceId);
    const company = { audience: 'company', targetId: engagementId } as const;
    await seedPlan(owner, engagementId);
    await seedConsensus(owner, candidateId);
    await owner.api.reports.release.mutate(company);
    await jobsDone(app.server);
    const names = Array.from({ length: COLLEAGUES }, (_, index) => `Colleague ${index + 1}`);
    const links = await Promise.all(
      names.map((contactName) => owner.api.links.issue.mutate({ ...company, contactName })),
    );

    const office = app.server.newAddress();
    const page = await openPage(app.browser, { extraHTTPHeaders: office });
    const refused: string[] = [];
    page.on('response', (response) => response.status() === 429 && refused.push(response.url()));
    for (const { id: linkId, url } of links) {
      const kinds = async () => (await prisma.read.findMany({ where: { linkId } })).map(({ kind }) => kind);
      await page.goto(url);
      const download = page.getByRole('button', { name: /^Download/ });
      await download.waitFor();
      expect(await kinds()).toEqual(['load']);
      await page.keyboard.press('Shift');
      await expect.poll(kinds, { timeout: 20_000 }).toEqual(['view']);
      await Promise.all([page.waitForEvent('download'), download.press('Enter')]);
    }
    expect(refused).toEqual([]);

    const { notes } = app.server.holderOf(links[0]!.url, office).api.company;
    await Promise.all(Array.from({ length: 60 - 2 * COLLEAGUES }, () => notes.query({})));
  }, 180_000);
});
