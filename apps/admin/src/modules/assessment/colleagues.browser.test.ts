import { PLAN_INPUT, seedConsensus, seedPlan } from '@postern/server/testing/seed-assessment';
import { lacks } from '@postern/testkit/programs';
import { describe, expect, it } from 'vitest';
import { confirm, pick, review, useDashboard, whenAsked } from '../../testing/dashboard.ts';
import { seedCandidate } from '../../testing/seed.ts';

describe.skipIf(lacks('chromium'))('working beside a colleague', () => {
  const app = useDashboard();

  async function agreed(name: string) {
    const ids = await seedCandidate(app, name);
    const plan = await seedPlan(app.server.owner, ids.engagementId);
    await seedConsensus(app.server.owner, ids.candidateId, [4, 3, 3]);
    return { ...ids, plan };
  }

  it('merges a consensus field by field, and asks only where both changed the same', async () => {
    const { owner } = app.server;
    const { candidateId } = await agreed('Ada Brandt');
    const page = await app.open(`/candidates/${candidateId}/consensus`);
    const save = () => page.getByRole('button', { name: 'Save changes' }).click();
    await page.getByRole('textbox', { name: 'Comment on Analysis' }).fill('Only a comment');
    await page.getByRole('textbox', { name: 'Summary' }).fill('My summary');
    await seedConsensus(owner, candidateId, [2, 3, 3], 'Their summary');
    await save();
    await page.getByRole('group', { name: 'Agreed score for Analysis' }).getByText('2 Limited').waitFor();
    await review(page, 'consensus-conflict');
    await page.getByRole('radio', { name: 'Yours' }).check();
    await save();
    await expect
      .poll(async () => (await owner.api.consensus.get.query({ candidateId })).result, { timeout: 30_000 })
      .toMatchObject({
        summary: 'My summary',
        competencies: [{ score: 2, comment: 'Only a comment' }, {}, {}],
      });
  });

  it('keeps an edited plan, refuses a shifted scale, and names whom a new competency concerns', async () => {
    const { engagementId } = await agreed('Ben Okafor');
    const page = await app.open(`/engagements/${engagementId}/plan`);
    const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
    await press('Edit plan');
    await pick(page, 'Level 1', 'Remove');
    await press('Add level');
    await page.keyboard.type('Exceptional');
    await whenAsked(page, 'stay', () => press('Cancel'));
    await press('Save plan');
    await page.getByText('not added, removed or moved').waitFor();
    await whenAsked(page, 'discard', () => press('Cancel'));

    await press('Edit plan');
    await press('Add competency');
    await page.keyboard.type('Planning');
    await press('Save plan');
    await page.getByRole('dialog').getByText('Ben Okafor').waitFor();
    await review(page, 'plan-reopens');
    await confirm(page, 'Save plan');
    await page.getByRole('rowheader', { name: 'Planning' }).waitFor();
  });

  it('releases only the reports that the dialog named', async () => {
    const { owner } = app.server;
    const { engagementId } = await agreed('Cleo Marsh');
    const late = await owner.api.candidates.create.mutate({ engagementId, name: 'Dev Late' });
    const page = await app.open(`/engagements/${engagementId}/reports`);
    await page.getByRole('button', { name: 'Release all' }).click();
    await page.getByRole('dialog').getByText('Cleo Marsh', { exact: true }).waitFor();
    await review(page, 'release-all');
    await seedConsensus(owner, late.id);
    await confirm(page, 'Release');
    await page.getByText('1 report was not released').waitFor();
    await page.getByRole('row', { name: 'Cleo Marsh' }).getByText('Released').waitFor();
    await page.getByRole('row', { name: 'Dev Late' }).getByText('Ready to release').waitFor();
  });

  it('shows a waiting correction, whom it drops, and the notes that a withdrawal would leave', async () => {
    const { owner, prisma } = app.server;
    const { engagementId, candidateId, plan } = await agreed('Eli Stone');
    const other = await owner.api.candidates.create.mutate({ engagementId, name: 'Fay Dropped' });
    await seedConsensus(owner, other.id);
    const subject = { subjectType: 'engagement', subjectId: engagementId } as const;
    await owner.api.notes.create.mutate({ ...subject, body: 'A shared remark', sharedWithCompany: true });
    await owner.api.reports.release.mutate({ audience: 'company', targetId: engagementId });
    await expect
      .poll(() => prisma.report.count({ where: { status: 'rendering' } }), { timeout: 50_000 })
      .toBe(0);
    const kept = plan.competencies.map((part, at) => ({ ...PLAN_INPUT.competencies[at]!, ...part }));
    const competencies = [...kept, { name: 'Planning', ratedIn: [0] }];
    await owner.api.plan.save.mutate({ ...plan, engagementId, competencies });
    await seedConsensus(owner, candidateId, [4, 3, 3, 2]);

    const page = await app.open('/overview');
    const entry = page.getByRole('region', { name: 'Assessment of Eli Stone' });
    await entry.getByRole('link', { name: 'One released report has a correction waiting' }).click();
    await page.getByRole('button', { name: 'Release correction' }).click();
    await page.getByRole('dialog').getByText('Fay Dropped').waitFor();
    await confirm(page, 'Cancel');
    await page.getByRole('button', { name: 'Withdraw' }).click();
    await page.getByRole('dialog').getByText('A shared remark').waitFor();
    await review(page, 'withdraw');
    await confirm(page, 'Withdraw');
    await page.getByRole('row', { name: 'Version 1 Withdrawn' }).waitFor();
    expect((await owner.api.notes.list.query(subject)).items).toMatchObject([{ sharedWithCompany: false }]);
  });

  it('shows both sides of a note that was rewritten, before it is shared', async () => {
    const { notes } = app.server.owner.api;
    const { engagementId } = await seedCandidate(app, 'Gus Ward');
    const subject = { subjectType: 'engagement', subjectId: engagementId } as const;
    const { id: noteId } = await notes.create.mutate({ ...subject, body: 'Old wording' });
    const page = await app.open(`/engagements/${engagementId}/documents`);
    await pick(page, 'Old wording', 'Edit');
    await notes.update.mutate({ noteId, body: 'New wording' });
    await page.getByRole('checkbox', { name: 'Share with' }).check();
    await whenAsked(page, 'stay', () => confirm(page, 'Cancel'));
    await confirm(page, 'Save');
    const sides = page.getByRole('group', { name: 'Note', exact: true });
    await sides.getByText('Old wording').waitFor();
    await sides.getByText('New wording').waitFor();
    expect((await notes.list.query(subject)).items).toMatchObject([{ sharedWithCompany: false }]);
    await confirm(page, 'Save');
    await page.getByRole('article').getByText('Shared with').waitFor();
    expect((await notes.list.query(subject)).items).toMatchObject([{ body: 'New wording' }]);
  });

  it('tells an assessor with an open sheet why the preview is closed', async () => {
    const { engagementId, candidateId } = await seedCandidate(app, 'Hal Reed');
    const { cells } = await seedPlan(app.server.owner, engagementId);
    const { api, cookie } = await app.server.addUser('write', { engagementId });
    await api.ratings.save.mutate({ candidateId, cellId: cells[0]!.id, score: 2, evidence: '', version: 0 });
    await seedConsensus(app.server.owner, candidateId);
    const page = await app.open(`/candidates/${candidateId}/report`, { cookie });
    const opening = page.context().waitForEvent('page');
    await page.getByRole('link', { name: 'Preview' }).click();
    await (await opening).getByText('whom you are still rating').waitFor();
  });
});
