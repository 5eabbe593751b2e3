import { seedConsensus, seedPlan, seedRatings } from '@postern/server/testing/seed-assessment';
import type { Page } from '@postern/testkit/browser';
import { lacks } from '@postern/testkit/programs';
import { describe, expect, it } from 'vitest';
import { confirm, review, useDashboard } from '../../../testing/dashboard.ts';
import { appIsOnDevice, cutNetwork, onDevice } from '../../../testing/device.ts';
import { seedCandidate } from '../../../testing/seed.ts';

const CELL = 'Analysis in Case study';
const SAVES = '**/ratings.save';
const evidence = (page: Page) => page.getByLabel(`Evidence for ${CELL}`);
const choose = (page: Page, group: string, name: string) =>
  page.getByRole('radiogroup', { name: group }).getByRole('radio', { name }).check();
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

describe.skipIf(lacks('chromium'))('rating and consensus', () => {
  const app = useDashboard();

  async function planned() {
    const { engagementId, candidateId } = await seedCandidate(app, 'Ada Brandt');
    await seedPlan(app.server.owner, engagementId);
    const assessor = await app.server.addUser('write', { engagementId }, 'Ines Vogel');
    const open = (tab: string, options = {}) =>
      app.open(`/candidates/${candidateId}/${tab}`, { cookie: assessor.cookie, ...options });
    const sheet = () => assessor.api.ratings.mine.query({ candidateId });
    const stored = async () => (await sheet()).ratings.map((rating) => rating.evidence).join('');
    return { engagementId, candidateId, assessor, open, sheet, stored };
  }

  it('goes from blind rating through a disagreement to the agreed, exported result', async () => {
    const { engagementId, candidateId, assessor, open } = await planned();
    const colleague = await app.server.addUser('write', { engagementId }, 'Omar Lind');
    await seedRatings(colleague, candidateId, [2, 3, 4], 'Skipped the figures, and decided by instinct.');
    const page = await open('consensus');
    await page.getByText('Your own rating comes first').waitFor();
    await review(page, 'consensus-hidden');

    await page.getByRole('link', { name: 'Go to my rating' }).click();
    await choose(page, `Score for ${CELL}`, '5 Outstanding');
    await evidence(page).fill('Found the loss-making route within five minutes.');
    await choose(page, 'Score for Communication in Case study', '3 Solid');
    await choose(page, 'Score for Communication in Role play', 'Not observed');
    await page.getByText('All saved').waitFor();
    await review(page, 'rating');
    await press(page, 'Submit ratings');
    await page.getByText('One cell has no score').waitFor();
    await confirm(page, 'Submit ratings');

    await page.getByRole('link', { name: 'Go to the consensus' }).click();
    await page.getByText('1 disagreement · 1 gap').waitFor();
    await page.getByRole('region', { name: 'Analysis' }).getByText('Skipped the figures').waitFor();
    await press(page, 'Fill in where assessors agree');
    await choose(page, 'Agreed score for Analysis', '4 Strong');
    await page.getByRole('rowheader', { name: 'Leadership' }).click();
    await choose(page, 'Agreed score for Leadership', 'Not observed');
    await page.getByLabel('Summary').fill('A quick analyst.');
    await review(page, 'consensus');
    await press(page, 'Agree on result');
    await page.getByText('Agreed on').waitFor();
    const { result } = await assessor.api.consensus.get.query({ candidateId });
    expect(result!.competencies.map(({ score }) => score)).toEqual([4, 3, 'not_observed']);

    await assessor.api.candidates.create.mutate({ engagementId, name: 'Ben Okafor' });
    await page.getByRole('link', { name: 'All candidates' }).click();
    await page.getByRole('link', { name: 'Rate: Ben Okafor' }).waitFor();
    await review(page, 'ratings-progress');
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export results')]);
    expect(download.suggestedFilename()).toBe('Results Assessment of Ada Brandt.xlsx');
  });

  it('keeps typing through a dropped connection and a reload', async () => {
    const { open, stored } = await planned();
    const page = await open('rating', { viewport: { width: 820, height: 1100 }, hasTouch: true });
    page.on('dialog', (dialog) => dialog.accept());
    await page.route(SAVES, (route) => route.abort());
    await evidence(page).fill('Typed in the basement');
    await page.getByText('No connection').waitFor();
    // The page saves as it is left, when Playwright no longer intercepts it.
    await page.evaluate(() => {
      window.fetch = () => Promise.reject(new TypeError());
    });
    await page.reload();
    expect(await evidence(page).inputValue()).toBe('Typed in the basement');
    await press(page, 'Submit ratings');
    await confirm(page, 'Submit ratings');
    await page.getByText('nothing was submitted').waitFor();
    expect(await stored()).toBe('');

    await page.unroute(SAVES);
    await page.getByText('All saved').waitFor();
    expect(await stored()).toBe('Typed in the basement');
  });

  it('goes on to the next candidate with no network, through a reload on the list and a closed tab', async () => {
    const { engagementId, assessor, stored } = await planned();
    const { id: candidateId } = await assessor.api.candidates.create.mutate({
      engagementId,
      name: 'Ben Okafor',
    });
    const first = await app.open(`/engagements/${engagementId}/ratings`, { cookie: assessor.cookie });
    await appIsOnDevice(first);
    const reconnect = await cutNetwork(first);
    for (const name of ['Ada Brandt', 'Ben Okafor']) {
      await first.getByRole('link', { name: `Rate: ${name}` }).click();
      await evidence(first).fill(`About ${name}`);
      await first.getByText('No connection').waitFor();
      await first.getByRole('link', { name: 'All candidates' }).click();
    }
    await first.reload();
    await first.getByText('2 sheets are waiting').waitFor();
    const page = await first.context().newPage();
    await first.close();
    await seedConsensus(app.server.owner, candidateId);

    await reconnect();
    await page.goto(`${app.server.url}/admin/account`);
    await expect.poll(stored, { timeout: 30_000 }).toBe('About Ada Brandt');
    await expect.poll(() => onDevice(page)).not.toContain('About ');
    const { result } = await app.server.owner.api.consensus.get.query({ candidateId });
    expect(result!.competencies[0]!.originals).toMatchObject([{ evidence: 'About Ben Okafor' }]);
  });

  it('saves nothing in the name of a colleague who signs in on the same tablet', async () => {
    const { engagementId, candidateId, assessor, open, stored } = await planned();
    const colleague = await app.server.addUser('write', { engagementId }, 'Omar Lind');
    const page = await open('rating');
    await evidence(page).waitFor();
    const signIn = ({ email, password }: typeof assessor) =>
      page.request.post(`${app.server.url}/admin/trpc/auth.login`, {
        data: { email, password },
        headers: { origin: app.server.url },
        failOnStatusCode: true,
      });
    await page.context().clearCookies();
    await signIn(colleague);
    await evidence(page).fill('What Ines saw');
    await page.getByRole('heading', { name: 'Sign in again' }).waitFor();
    expect((await colleague.api.ratings.mine.query({ candidateId })).ratings).toEqual([]);

    await page.getByLabel('Password').fill(assessor.password);
    await page.keyboard.press('Enter');
    await page.getByText('All saved').waitFor();
    expect(await stored()).toBe('What Ines saw');
  });

  it('leaves no evidence in the tab when it is discarded at the end of a session', async () => {
    const { assessor, open } = await planned();
    const page = await open('rating');
    await evidence(page).waitFor();
    await app.server.prisma.session.deleteMany({ where: { userId: assessor.id } });
    await evidence(page).fill('Not to be kept');
    await expect.poll(() => onDevice(page)).toContain('Not to be kept');
    await press(page, 'Discard it and sign in as someone else');
    await page.waitForURL(/sign-in/);
    expect(await onDevice(page)).not.toContain('Not to be kept');
  });

  it('keeps an unsaved summary through a reload, until it is left on purpose', async () => {
    const { candidateId, assessor, open } = await planned();
    await seedRatings(assessor, candidateId);
    const page = await open('consensus');
    page.on('dialog', (dialog) => dialog.accept());
    await page.getByLabel('Summary').fill('An hour of discussion');
    await page.reload();
    expect(await page.getByLabel('Summary').inputValue()).toBe('An hour of discussion');
    await page.getByRole('link', { name: 'All candidates' }).click();
    await page.getByRole('link', { name: 'Consensus: Ada Brandt' }).click();
    expect(await page.getByLabel('Summary').inputValue()).toBe('');
  });

  it('gives a stale tab a conflict, and keeps its text', async () => {
    const { candidateId, assessor, open, sheet, stored } = await planned();
    const page = await open('rating');
    await evidence(page).waitFor();
    const cellId = (await sheet()).plan!.cells[0]!.id;
    await assessor.api.ratings.save.mutate({
      candidateId,
      cellId,
      score: 2,
      evidence: 'From the laptop',
      version: 0,
    });
    await evidence(page).fill('From the tablet');
    await page.getByRole('alert').getByText('From the laptop').waitFor();
    expect([await evidence(page).inputValue(), await stored()]).toEqual([
      'From the tablet',
      'From the laptop',
    ]);
    await review(page, 'rating-conflict');
    await press(page, 'Keep mine');
    await expect.poll(stored).toBe('From the tablet');
  });

  it('submits only after a save in flight has arrived', async () => {
    const { open, sheet, stored } = await planned();
    const page = await open('rating');
    let release = () => {};
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    await page.route(SAVES, (route) => released.then(() => route.continue()));
    await evidence(page).fill('The last words');
    await press(page, 'Submit ratings');
    await confirm(page, 'Submit ratings');
    await page.getByRole('dialog').locator('button[data-loading]').waitFor();
    expect((await sheet()).state).toBe('not_started');
    release();
    await page.getByText('You have submitted your ratings').waitFor();
    expect(await stored()).toBe('The last words');
  });

  it('lets a chair who does not rate keep their summary over a colleague’s, in German', async () => {
    const { candidateId, assessor, open } = await planned();
    await seedRatings(app.server.owner, candidateId);
    const page = await open('consensus', { locale: 'de-DE' });
    await press(page, 'Ich bewerte nicht');
    await confirm(page, 'Ich bewerte nicht');
    await page.getByLabel('Zusammenfassung').fill('Meine Fassung');
    const theirs = { candidateId, version: 0, summary: 'Ihre', scores: [], agree: false };
    await app.server.owner.api.consensus.save.mutate(theirs);
    await press(page, 'Entwurf speichern');
    await page.getByRole('radio', { name: 'Ihre Fassung' }).check();
    await review(page, 'consensus-conflict-de');
    await press(page, 'Entwurf speichern');
    const summary = async () => (await assessor.api.consensus.get.query({ candidateId })).result!.summary;
    await expect.poll(summary).toBe('Meine Fassung');
  });
});
