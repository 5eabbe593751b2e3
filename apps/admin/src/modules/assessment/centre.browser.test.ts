import { seedRatings } from '@postern/server/testing/seed-assessment';
import { seedAssessor } from '@postern/server/testing/seed-assessor';
import { lacks } from '@postern/testkit/programs';
import { describe, expect, it } from 'vitest';
import { confirm, loseAnswers, pick, review, useDashboard } from '../../testing/dashboard.ts';
import { seedCandidate } from '../../testing/seed.ts';

const PROJECTOR = { width: 1280, height: 720 };
const PATIENTLY = { timeout: 30_000 };
const EXERCISES = ['Case study', 'Role play', 'Group discussion', 'Presentation', 'Interview'];
const COMPETENCIES = [
  'Analysis',
  'Communication',
  'Leadership',
  'Resilience',
  'Teamwork',
  'Customer focus',
  'Drive',
];

describe.skipIf(lacks('chromium'))('an assessment centre', () => {
  const app = useDashboard();

  it('gets a plan with weights in two languages, and its assessors', async () => {
    const { api } = app.server.owner;
    const { engagementId } = await seedCandidate(app, 'Ada Brandt');
    await api.engagements.update.mutate({ engagementId, language: 'de' });
    const page = await app.open(`/engagements/${engagementId}/plan`);
    const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
    const fill = (name: string, text: string) => page.getByRole('textbox', { name, exact: true }).fill(text);
    await press('Create plan');
    await press('Length, kind and instructions');
    await press('Weights, targets and indicators');
    await press('Add a translation');
    await page.getByRole('menuitem', { name: 'English' }).click();
    await fill('Exercise 1', 'Fallstudie');
    await fill('Preparation (min)', '20');
    await fill('Competency 1', 'Analyse');
    await fill('Competency 1 in English', 'Analysis');
    await fill('Indicators of Competency 1', 'Prüft Zahlen\nFragt nach');
    await fill('Weight', '1,5');
    await fill('Target', '7');
    await page.getByLabel('Allow half points').check();
    await press('Save plan');
    await page.getByText('Enter a score from 1 to 5.').waitFor();
    await fill('Target', '3.5');
    await review(page, 'plan-editor-full');
    await page.evaluate(() => scrollTo(0, 0));
    const accountMenu = (await page.getByRole('button', { name: 'Account menu' }).boundingBox())!;
    expect(accountMenu.y, 'the sidebar stays in view on a long page').toBeLessThan(
      page.viewportSize()!.height,
    );
    await press('Save plan');
    await page.getByRole('rowheader', { name: 'Analysis' }).waitFor();
    const plan = (await api.plan.get.query({ engagementId }))!;
    expect(plan).toMatchObject({
      step: 0.5,
      exercises: [{ preparationMinutes: 20 }],
      competencies: [{ weight: 1.5, target: 3.5 }],
    });
    expect(plan.scale[2]).toMatchObject({ label: 'Erfüllt', translations: { en: { label: 'Meets' } } });

    await press('Edit plan');
    await fill('Indicators of Competency 1', 'Ordnet\nPrüft Zahlen\nFragt nach');
    await press('Save plan');
    await press('Save as template');
    const { indicators } = (await api.plan.get.query({ engagementId }))!.competencies[0]!;
    expect(indicators.slice(1)).toEqual(plan.competencies[0]!.indicators);
    await fill('Name', 'Leaders');
    await confirm(page, 'Save');
    await page.getByText('Template saved').waitFor();

    await page.getByRole('link', { name: 'Assessors' }).click();
    await press('Invite assessors');
    await fill('E-mail addresses', 'Ines Vogel <ines@example.com>\nomar@example.com');
    await loseAnswers(page, /inviteMany/, 1);
    await confirm(page, 'Create invitations');
    await page.getByRole('button', { name: 'Copy the link for omar@example.com' }).waitFor();
    await review(page, 'assessor-links');
    await confirm(page, 'Copy the link for omar@example.com');
    const omarsLink = await page.evaluate(() => navigator.clipboard.readText());
    await confirm(page, 'Done');
    await pick(page, 'Ines Vogel', 'End assignment');
    await confirm(page, 'End assignment');
    await page.getByRole('row', { name: 'Ines Vogel' }).getByText('Ended').waitFor();

    const next = await seedCandidate(app, 'Ben Okafor');
    await page.goto(page.url().replace(`${engagementId}/assessors`, `${next.engagementId}/plan`));
    await press('Start from a template');
    await press('Use Leaders');
    await page.getByRole('rowheader', { name: 'Analysis' }).waitFor();

    await page.goto(omarsLink);
    await page.getByText('You are invited to assess in “Assessment of Ada Brandt”').waitFor();
  });

  it('holds its wash-up on one screen by keyboard, and a tablet follows', async () => {
    const { server } = app;
    const { api } = server.owner;
    const { engagementId, candidateId } = await seedCandidate(app, 'Cleo Marsh');
    await api.candidates.create.mutate({ engagementId, name: 'Dev Rao' });
    await api.plan.save.mutate({
      ...{ engagementId, version: 0, step: 0.5 },
      scale: ['Weak', 'Limited', 'Solid', 'Strong', 'Outstanding'].map((label) => ({ label })),
      exercises: EXERCISES.map((name) => ({ name })),
      competencies: COMPETENCIES.map((name, at) => ({
        name,
        ratedIn: [at % 5, (at + 1) % 5],
        weight: at ? 1 : 2,
        target: 3,
      })),
    });
    const ines = await seedAssessor(server, engagementId, 'Ines Vogel');
    const omar = await seedAssessor(server, engagementId, 'Omar Lind');
    const chair = await seedAssessor(server, engagementId, 'Mia Chair', true);
    await seedRatings(
      ines,
      candidateId,
      [5, ...Array(13).fill(4)],
      'Found the loss-making route. '.repeat(30),
    );
    await seedRatings(omar, candidateId, [2, ...Array(13).fill(3)], 'Skipped the figures.');
    const open = async ({ cookie }: typeof ines, options: object) => {
      const page = await app.open('', { cookie, ...options });
      await page.getByRole('link', { name: 'Open the wash-up' }).click();
      return page;
    };
    const projector = await open(chair, { viewport: PROJECTOR });
    const tablet = await open(ines, { size: 'tablet' });
    const keys = async (...all: string[]) => {
      for (const key of all) await projector.keyboard.press(key);
    };

    await projector.getByRole('button', { name: 'Cleo Marsh' }).click();
    await projector.getByRole('button', { name: 'I am not rating' }).click();
    await confirm(projector, 'I am not rating');
    await projector.getByRole('img', { name: 'Disagreement' }).waitFor();
    await projector.getByRole('rowheader', { name: 'Analysis' }).click();
    await keys('ArrowRight', '4', '.', '5');
    await projector.getByRole('region', { name: 'Analysis' }).getByText('Skipped the figures.').waitFor();
    await tablet.getByRole('row', { name: 'Total' }).getByText('4.5').waitFor();
    expect(await tablet.getByRole('radio').count()).toBe(0);
    expect(await projector.evaluate(() => document.documentElement.scrollHeight)).toBe(PROJECTOR.height);
    await review(projector, 'wash-up');

    await keys('ArrowDown', '-');
    await projector.getByRole('button', { name: 'Fill in where assessors agree' }).click();
    await projector.getByLabel('Recommendation').selectOption('recommended');
    await projector.getByRole('button', { name: 'Agree on result' }).click();
    await tablet.getByText('Agreed on').waitFor();

    await keys('PageDown');
    await tablet.getByText('Your own rating comes first').waitFor();
    await projector.getByRole('rowheader', { name: 'Analysis' }).waitFor();
    await keys('2', 'PageDown');
    const scores = (name: string) => projector.getByRole('row', { name }).getByRole('cell').allTextContents();
    await expect.poll(async () => (await scores('Dev Rao'))[0], PATIENTLY).toContain('2');
    expect((await scores('Cleo Marsh')).slice(7)).toEqual(['3.79', '+0.79', 'Recommended', 'Agreed']);
    await tablet.getByRole('heading', { name: 'Compare all' }).waitFor();
    await review(projector, 'wash-up-comparison');

    const staff = await app.open(`/engagements/${engagementId}/assessors`);
    await staff.getByRole('row', { name: /Ines Vogel.*\+1\.14 \(14 ratings\)/ }).waitFor();
    await review(staff, 'assessors');
  });
});
