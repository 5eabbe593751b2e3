import { type Page, screenshot } from '@postern/testkit/browser';
import { lacks } from '@postern/testkit/programs';
import { describe, expect, it } from 'vitest';
import { confirm, pick, review, useDashboard } from '../../../testing/dashboard.ts';

const CANDIDATES = [
  'Ada Brandt',
  'Ben Okafor',
  'Cleo Marsh',
  'Dana Weiss',
  'Emil Novak',
  'Farah Aziz',
  'Gus Moreau',
  'Hana Sato',
];
const ASSESSORS = ['Ines Vogel', 'Omar Lind', 'Ruth Adeyemi', 'Tom Keller'];
const EXERCISES = [
  { name: 'Case study', minutes: 30, preparationMinutes: 30 },
  { name: 'Role play', minutes: 30, preparationMinutes: 15 },
  { name: 'Group discussion', kind: 'group' as const, minutes: 45 },
  { name: 'Interview', minutes: 45 },
  { name: 'In-tray', kind: 'unobserved' as const, minutes: 45 },
];
const patiently = { timeout: 90_000 };
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

describe.skipIf(lacks('chromium'))('the timetable', () => {
  const app = useDashboard();

  async function seedCentre() {
    const { owner, workspaceId } = app.server;
    const { id: engagementId } = await owner.api.engagements.create.mutate({
      workspaceId,
      title: 'Shift leaders, spring intake',
      companyName: 'Example Logistics (made up)',
    });
    const job = { position: 'Dispatcher', department: 'Night freight' };
    for (const name of CANDIDATES)
      await owner.api.candidates.create.mutate({ engagementId, name, ...(name === 'Hana Sato' && job) });
    for (const [at, name] of ASSESSORS.entries())
      await owner.api.assessors.invite.mutate({
        engagementId,
        name,
        email: `assessor${at}@example.com`,
        until: '2099-01-01',
      });
    await owner.api.plan.save.mutate({
      engagementId,
      version: 0,
      scale: [{ label: 'Weak' }, { label: 'Sound' }, { label: 'Strong' }],
      exercises: EXERCISES,
      competencies: [{ name: 'Analysis', ratedIn: [0, 1, 2, 3] }],
    });
    return { engagementId, read: () => owner.api.timetable.get.query({ engagementId }) };
  }

  it('is set up, proposed, changed by hand, replanned and handed out', { timeout: 200_000 }, async () => {
    const { engagementId, read } = await seedCentre();
    const page = await app.open(`/engagements/${engagementId}/timetable`);
    const dialog = page.getByRole('dialog');
    const main = page.getByRole('main');
    await press(page, 'Enter days and rooms');
    await confirm(page, 'Save');
    await dialog.getByText('Fill this in.').waitFor();
    await dialog.getByLabel('Date').fill('2077-03-01');
    for (const [at, name] of ['Harbour room', 'Studio', 'Garden room'].entries())
      await dialog.getByRole('textbox', { name: `Room ${at + 1}` }).fill(name);
    await dialog.getByLabel('Room for preparation').fill('Library');
    await review(page, 'timetable-venue');
    await confirm(page, 'Save');
    await press(page, 'Edit: Tom Keller');
    await dialog.getByLabel('Ada Brandt').check();
    await confirm(page, 'Add an absence');
    await review(page, 'timetable-person');
    await confirm(page, 'Remove Absence 1');
    await confirm(page, 'Save');

    await press(page, 'Propose a timetable');
    await page.getByText(/This does not fit\. It needs .*more/).waitFor(patiently);
    await screenshot(page, 'timetable-lacking');
    await press(page, 'Days and rooms');
    await confirm(page, 'Add a day');
    await confirm(page, 'Save');
    await press(page, 'Propose a timetable');
    await page.getByRole('progressbar').waitFor();
    await page.getByText('Each candidate is seen by at least 3 assessors').waitFor(patiently);
    await review(page, 'timetable');

    await main.getByRole('radiogroup', { name: 'Show by' }).getByText('Rooms').click();
    const interviews = main.getByRole('button', { name: /^Interview, .* · / });
    const before = (await read()).entries;
    await interviews.first().hover();
    await page.mouse.down();
    const target = (await main.getByRole('button', { name: /^Group discussion, / }).boundingBox())!;
    await page.mouse.move(target.x + 60, target.y + target.height / 2 + 20, { steps: 4 });
    await page.getByRole('status').getByText('Harbour room is taken.').waitFor();
    await page.mouse.up();
    await page.getByText(/sittings have clashes/).waitFor();
    await screenshot(page, 'timetable-clash');
    const moved = (await read()).entries.find(({ isPinned }) => isPinned)!;
    const original = before.find(({ id }) => id === moved.id)!;

    await main.getByRole('button', { name: /Pinned/ }).press('Enter');
    await dialog.getByText('Harbour room is taken.').waitFor();
    await review(page, 'timetable-sitting');
    await dialog.getByLabel('Start').fill(original.start.slice(11));
    await dialog.getByLabel('Room', { exact: true }).selectOption(original.roomId);
    await dialog.getByText('No clashes').waitFor();
    await confirm(page, 'Save');
    await main.getByText('No clashes').waitFor();

    await press(page, 'Timetable of Tom Keller');
    await dialog.getByRole('table').first().waitFor();
    expect(await dialog.innerText()).not.toContain('Ada Brandt');
    await review(page, 'timetable-own');
    const [download] = await Promise.all([page.waitForEvent('download'), confirm(page, 'Calendar file')]);
    expect(download.suggestedFilename()).toMatch(/\.ics$/);
    await confirm(page, 'Close');
    await pick(page, 'Timetable', 'Print everybody’s timetable');
    await page.emulateMedia({ media: 'print' });
    await expect.poll(() => page.getByRole('heading').allInnerTexts()).toEqual([...CANDIDATES, ...ASSESSORS]);
    expect(await page.getByRole('article').first().innerText()).toMatch(/Preparation: Case study\s+Library/);
    await screenshot(page, 'timetable-print');
    await page.emulateMedia({ media: 'screen' });

    const noon = '2077-03-02T12:30';
    const { entries: told, assessors, venue } = await read();
    // Three assessors make one pair only, so the afternoon takes longer.
    const days = venue!.days.map((day) => ({ ...day, end: '20:00' }));
    await app.server.owner.api.timetable.saveVenue.mutate({ engagementId, ...venue!, days });
    await press(page, 'Somebody drops out');
    await dialog.getByLabel('Who').selectOption({ label: 'Tom Keller' });
    await dialog.getByLabel('Gone from').fill(noon);
    await confirm(page, 'Replan the rest');
    await expect.poll(async () => (await read()).outcome, patiently).not.toBeNull();
    const { entries, outcome } = await read();
    expect(outcome).toEqual({ kind: 'proposed' });
    await main.getByText('No clashes').waitFor();
    expect(entries.filter(({ start }) => start < noon)).toEqual(told.filter(({ start }) => start < noon));
    expect(
      entries.filter(({ start }) => start >= noon).flatMap(({ assessorIds }) => assessorIds),
    ).not.toContain(assessors[3]!.id);
    await main.getByRole('radiogroup', { name: 'Show by' }).getByText('Assessors').click();
    await main.getByRole('radiogroup', { name: 'Day' }).getByText('Tue').click();
    await screenshot(page, 'timetable-replanned');

    await page.keyboard.press('Control+k');
    await page.getByRole('dialog').getByRole('combobox').fill('night frei');
    await page.getByRole('option', { name: /Hana Sato/ }).click();
    await page.getByText('Dispatcher · Night freight').first().waitFor();
  });
});
