import { seedCandidate } from '@postern/server/testing/seed';
import { seedConsensus, seedPlan } from '@postern/server/testing/seed-assessment';
import { lacks } from '@postern/testkit/programs';
import { describe, it } from 'vitest';
import { confirm, review, useDashboard } from '../../../testing/dashboard.ts';

describe.skipIf(lacks('chromium'))('reports', () => {
  const app = useDashboard();

  async function seed(name: string) {
    const { owner, workspaceId } = app.server;
    const ids = await seedCandidate(owner, workspaceId, name);
    await seedPlan(owner, ids.engagementId);
    await seedConsensus(owner, ids.candidateId);
    return ids;
  }

  it('previews, releases all, corrects and withdraws', async () => {
    const { owner } = app.server;
    const { engagementId, candidateId } = await seed('Ada Example');
    await owner.api.candidates.create.mutate({ engagementId, name: 'Ben Sample' });
    const page = await app.open(`/engagements/${engagementId}/reports`);
    const row = page.getByRole('row', { name: 'Ada Example' });

    const opening = page.context().waitForEvent('page');
    await row.getByRole('link', { name: 'Preview' }).click();
    const preview = await opening;
    await preview.getByText('will see once you release').waitFor();
    await preview.getByText('A made-up summary.').waitFor();
    await preview.close();

    await page.getByRole('button', { name: 'Release all' }).click();
    await page.getByText('1 candidate has no agreed results yet').waitFor();
    await confirm(page, 'Release');
    await row.getByText('Released').waitFor();
    await page.getByRole('table', { name: 'Versions' }).getByText('Released').waitFor();

    await seedConsensus(owner, candidateId, [5, 5, 5]);
    await page.reload();
    await row.getByText('Changed since').waitFor();
    await review(page, 'reports');
    await row.getByRole('link', { name: 'Ada Example', exact: true }).click();
    await page.getByRole('heading', { name: 'Report for Ada Example' }).waitFor();
    await page.getByRole('button', { name: 'Release correction' }).click();
    await confirm(page, 'Release correction');
    await page.getByRole('row', { name: 'Version 1 Replaced' }).waitFor();
    await page.getByRole('button', { name: 'Withdraw' }).click();
    await confirm(page, 'Withdraw');
    await page.getByRole('row', { name: 'Version 2 Withdrawn' }).waitFor();
  });

  it('warns before releasing words that the PDF cannot print', async () => {
    const { candidateId } = await seed('𓀀 Example');
    const page = await app.open(`/candidates/${candidateId}/report`, { locale: 'de-DE' });
    await page.getByRole('button', { name: 'Freigeben' }).click();
    await confirm(page, 'Freigeben');
    await page.getByRole('dialog', { name: 'nicht drucken' }).getByText('[U+13000]').waitFor();
    await review(page, 'report-omissions');
    await confirm(page, 'Trotzdem freigeben');
    await page.getByRole('row', { name: 'Fassung 1 Freigegeben' }).waitFor();
  });
});
