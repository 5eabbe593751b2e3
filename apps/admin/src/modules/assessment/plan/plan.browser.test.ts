import { PLAN_INPUT, seedPlan } from '@postern/server/testing/seed-assessment';
import { lacks } from '@postern/testkit/programs';
import { describe, expect, it } from 'vitest';
import { pick, review, useDashboard } from '../../../testing/dashboard.ts';
import { seedCandidate } from '../../../testing/seed.ts';

describe.skipIf(lacks('chromium'))('plan', () => {
  const app = useDashboard();

  it('is written once, and copied to the next engagement', async () => {
    const { engagementId } = await seedCandidate(app, 'Ada Brandt', 'Spring');
    const page = await app.open(`/engagements/${engagementId}/plan`);
    const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
    await press('Create plan');
    await page.getByRole('textbox', { name: 'Exercise 1' }).fill('Case study');
    await press('Add exercise');
    await page.keyboard.type('Role play');
    await page.getByRole('textbox', { name: 'Competency 1', exact: true }).fill('Analysis');
    await press('Add competency');
    await press('Save plan');
    await page.getByText('Fill this in.').waitFor();
    await page.keyboard.type('Communication');
    await pick(page, 'Competency 2', 'Move up');
    await review(page, 'plan-editor');
    await press('Save plan');
    await page.getByRole('button', { name: 'Edit plan' }).waitFor();
    await review(page, 'plan');

    const next = await seedCandidate(app, 'Ben Okafor', 'Autumn');
    const copy = await app.open(`/engagements/${next.engagementId}/plan`);
    await copy.getByRole('button', { name: 'Copy from another engagement' }).click();
    await copy.getByRole('button', { name: 'Copy the plan of Spring' }).waitFor();
    await review(copy, 'plan-copy');
    await copy.getByRole('button', { name: 'Copy the plan of Spring' }).click();
    const matrix = copy.getByRole('table', { name: 'Competencies by exercise' });
    await expect
      .poll(() => matrix.getByRole('rowheader').allTextContents())
      .toEqual(['Communication', 'Analysis']);
    expect(await matrix.getByRole('img', { name: 'Rated' }).count()).toBe(3);
  });

  it('keeps what was typed when a colleague has replaced every part meanwhile', async () => {
    const { engagementId } = await seedCandidate(app, 'Cleo Marsh');
    const { owner } = app.server;
    const plan = await seedPlan(owner, engagementId);
    const page = await app.open(`/engagements/${engagementId}/plan`);
    const save = () => page.getByRole('button', { name: 'Save plan' }).click();
    async function overrule(name: string, theirs: object, version: number) {
      await page.getByRole('button', { name: 'Edit plan' }).click();
      await page.getByRole('textbox', { name: 'Exercise 1' }).fill(name);
      await owner.api.plan.save.mutate({ ...PLAN_INPUT, ...theirs, engagementId, version });
      await save();
      await page.getByRole('group', { name: 'Exercises' }).getByRole('radio', { name: 'Yours' }).check();
      await save();
    }
    await overrule('In-tray', { exercises: plan.exercises.map(({ name }) => ({ name: `${name} 2` })) }, 1);
    await page.getByRole('columnheader', { name: 'In-tray' }).waitFor();
    expect((await owner.api.plan.get.query({ engagementId }))!.cells).toHaveLength(plan.cells.length);

    await overrule(
      'Pitch',
      { exercises: [{ name: 'Debate' }], competencies: [{ name: 'Poise', ratedIn: [0] }] },
      3,
    );
    await page.getByText('Tick at least one exercise.').waitFor();
    await page.getByRole('checkbox', { name: 'Pitch' }).check();
    await save();
    await page.getByRole('columnheader', { name: 'Pitch' }).waitFor();
  });
});
