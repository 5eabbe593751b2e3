import { seedDay } from '@postern/server/testing/seed-day';
import type { Page } from '@postern/testkit/browser';
import { lacks } from '@postern/testkit/programs';
import { describe, expect, it } from 'vitest';
import { confirm, loseAnswers, review, useDashboard } from '../../../testing/dashboard.ts';
import { appIsOnDevice, cutNetwork, onDevice } from '../../../testing/device.ts';

const ANALYSIS = 'Analysis in Case study';
const patiently = { timeout: 30_000 };
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const follow = (page: Page, name: string) =>
  page.getByRole('main').getByRole('link', { name }).first().click();
const evidence = (page: Page) => page.getByLabel(`Evidence for ${ANALYSIS}`);
const score = (page: Page, name: string) =>
  page.getByRole('radiogroup', { name: ANALYSIS }).getByRole('radio', { name, exact: true });

describe.skipIf(lacks('chromium'))('an assessor’s day', () => {
  const app = useDashboard();

  async function begin(options?: { withTimetable: boolean }) {
    const centre = await seedDay(app.server, options);
    const { ines, engagementId } = centre;
    const page = await app.open('', { cookie: ines.cookie, size: 'tablet' });
    await page.getByRole('heading', { name: 'My day' }).waitFor();
    const sheets = async () => (await ines.api.day.get.query({ engagementId })).sheets;
    const stored = async () =>
      (await sheets()).flatMap(({ ratings }) => ratings.map((one) => one.evidence)).join('');
    return { ...centre, page, sheets, stored };
  }

  it('goes from the timetable through notes and ticks to a submitted group exercise', async () => {
    const { page, sheets, ada, ben, plan } = await begin();
    await page.getByText('Ready to work without a network', { exact: true }).waitFor();
    expect(await page.getByText('Cleo').count()).toBe(0);
    await review(page, 'day');
    await page.emulateMedia({ media: 'print' });
    expect(await page.getByRole('button').count()).toBe(0);
    await page.emulateMedia({ media: 'screen' });
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Add to calendar')]);
    expect(download.suggestedFilename()).toMatch(/\.ics$/);

    await follow(page, 'Case study');
    await page.getByText('Do not help with the figures.').waitFor();
    await press(page, 'Start timer');
    await page.getByLabel('Notes on Ada Brandt').fill('Found the loss-making route\nInterrupted Ben');
    await press(page, 'Ben Okafor');
    await page.getByLabel('Notes on Ben Okafor').fill('Stayed quiet');
    await press(page, 'Ada Brandt');
    await page.getByRole('timer').getByText(/^44:/).waitFor();
    await page.getByText('File notes').click();
    await page
      .getByRole('group', { name: 'Found the loss' })
      .getByRole('button', { name: 'Analysis' })
      .click();
    expect(await evidence(page).inputValue()).toBe('Found the loss-making route');
    await page.getByLabel('Checks the figures').check();
    const stopLosing = await loseAnswers(page, /ratings\.s/, 2);
    await score(page, '3.5').check();
    await page.getByText('All saved').waitFor();
    await stopLosing();
    await page.evaluate(() => scrollTo(0, 0));
    const top = async (name: string) => (await page.getByRole('heading', { name }).boundingBox())!.y;
    expect(await top('Competencies')).toBeLessThan((await top('Notepad')) + 20);
    await review(page, 'exercise');

    await press(page, 'Submit exercise');
    await page.getByText('Ben Okafor: 2 competencies have no score').waitFor();
    await confirm(page, 'Submit exercise');
    await page.getByRole('link', { name: 'Case study' }).getByText('Submitted', { exact: true }).waitFor();
    const [first, second] = await sheets();
    expect(second).toMatchObject({ candidateId: ben, isSubmitted: true, notepad: { text: 'Stayed quiet' } });
    expect(first).toMatchObject({ candidateId: ada, isSubmitted: true });
    expect(first!.ratings).toContainEqual(
      expect.objectContaining({ score: 3.5, indicators: [plan.competencies[0]!.indicators[0]!.id] }),
    );
  });

  it('works with no network through a reload and a closed tab, sends from any screen, and keeps no text', async () => {
    const { page: first, sheets, stored } = await begin();
    await appIsOnDevice(first);
    await follow(first, 'Case study');
    await score(first, '4 Strong').check();
    await evidence(first).fill('Before the cut');
    await expect.poll(stored).toBe('Before the cut');
    await first.getByText('All saved').waitFor();
    await expect.poll(() => onDevice(first)).not.toContain('Before the cut');

    const reconnect = await cutNetwork(first);
    await first.reload();
    await first.getByText('Your earlier text has been sent').waitFor();
    expect(await score(first, '4 Strong').isChecked()).toBe(true);
    await evidence(first).fill('In the basement');
    await press(first, 'Submit exercise');
    await confirm(first, 'Submit exercise');
    await follow(first, 'Role play');
    await first.getByLabel('Notes on Ada Brandt').fill('Calmed the customer');
    await expect.poll(() => onDevice(first)).toContain('Calmed the customer');
    const page = await first.context().newPage();
    await first.close();

    await page.goto(`${app.server.url}/admin/`);
    await page.getByText('Submitted, not yet sent').waitFor();
    await page.getByText('3 sheets are waiting on this device').waitFor();
    await follow(page, 'Role play');
    expect(await page.getByLabel('Notes on Ada Brandt').inputValue()).toBe('Calmed the customer');
    await follow(page, 'My day');
    await page.getByRole('button', { name: 'Account menu' }).click();
    await page.getByRole('menuitem').first().click();
    await page.waitForURL(/account/);
    expect(await stored()).toBe('Before the cut');

    await reconnect();
    await expect.poll(stored, patiently).toBe('Before the cut\nIn the basement');
    await expect
      .poll(async () => (await sheets()).map((one) => one.isSubmitted || one.notepad.text).sort(), patiently)
      .toEqual(['Calmed the customer', true, true]);
    await expect.poll(() => onDevice(page)).not.toMatch(/Before the cut|basement|Calmed/);
  });

  it('neither shows nor sends one assessor’s work when the next signs in', async () => {
    const { page, ines, omar, engagementId } = await begin({ withTimetable: false });
    const stored = () =>
      app.server.prisma.rating.findMany({ where: { engagementId }, include: { sheet: true } });
    const signIn = async ({ email, password }: typeof ines) => {
      await page.getByLabel('E-mail').fill(email);
      await page.getByLabel('Password', { exact: true }).fill(password);
      await page.keyboard.press('Enter');
      await page.getByRole('heading', { name: 'My day' }).waitFor();
    };
    const signOut = async () => {
      await follow(page, 'My day');
      await page.getByRole('button', { name: 'Account menu' }).click();
      await page.getByRole('menuitem', { name: 'Sign out' }).click();
      await page.waitForURL(/sign-in/);
    };
    await page.route('**/ratings.save', (route) => route.abort());
    await follow(page, 'Case study');
    await evidence(page).fill('What Ines saw');
    await page.getByText('No connection').waitFor();
    await signOut();
    await page.unroute('**/ratings.save');
    expect(await onDevice(page)).not.toContain('Ben Okafor');

    await signIn(omar);
    await follow(page, 'Case study');
    expect(await evidence(page).inputValue()).toBe('');
    await signOut();
    expect(await stored()).toEqual([]);
    await signIn(ines);
    await expect.poll(stored).toMatchObject([{ evidence: 'What Ines saw', sheet: { assessorId: ines.id } }]);
  });

  it('shares unsent work between tabs, and keeps what the server refuses until it is discarded', async () => {
    const { page, ines } = await begin();
    await follow(page, 'Case study');
    await evidence(page).waitFor();
    const other = await page.context().newPage();
    await other.goto(page.url());
    await evidence(other).waitFor();
    const reconnect = await cutNetwork(page);
    await evidence(page).fill('Typed in one tab');
    await expect.poll(() => evidence(other).inputValue()).toBe('Typed in one tab');
    await other.close();

    await follow(page, 'My day');
    await app.server.owner.api.assessors.end.mutate({ assignmentId: ines.assignmentId });
    await reconnect();
    await press(page, 'See why');
    await page.getByRole('dialog').getByText('Typed in one tab').waitFor();
    await review(page, 'unsent-refused');
    await confirm(page, 'Discard');
    await expect.poll(() => onDevice(page)).not.toContain('Typed in one tab');
  });
});
