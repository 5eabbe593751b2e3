import { seedPlan } from '@postern/server/testing/seed-assessment';
import { lacks } from '@postern/testkit/programs';
import { describe, expect, it } from 'vitest';
import { review, useDashboard } from '../../testing/dashboard.ts';
import { seedCandidate } from '../../testing/seed.ts';

describe.skipIf(lacks('chromium'))('the overview', () => {
  const app = useDashboard();

  it('invites a new workspace to start, then leads to what needs attention', async () => {
    const page = await app.open();
    await page.getByRole('heading', { name: 'Overview' }).waitFor();
    await page.getByRole('button', { name: 'New engagement' }).waitFor();
    await review(page, 'overview-new');

    const { owner, workspaceId } = app.server;
    const { engagementId } = await seedCandidate(app, 'Mara Lindqvist', 'Head of logistics');
    const expiresAt = new Date(Date.now() + 3 * 86_400_000).toISOString();
    for (const name of ['Jonas Weber', 'Łukasz Şahin', 'Amara Okafor', 'Ines Duarte']) {
      const { id } = await owner.api.candidates.create.mutate({ engagementId, name });
      await owner.api.links.issue.mutate({ audience: 'candidate', targetId: id, expiresAt });
    }
    await seedPlan(owner, (await seedCandidate(app, 'Tomas Berg', 'Trainee intake')).engagementId);
    // More than a page of newer engagements that are in order.
    for (let count = 0; count < 21; count++) {
      await owner.api.engagements.create.mutate({
        workspaceId,
        title: 'In order',
        companyName: 'Example Ltd',
      });
    }

    await page.reload();
    await page.getByRole('link', { name: 'One rating is missing' }).waitFor();
    await page.getByText('Jonas Weber, Łukasz Şahin, Amara Okafor and 1 more').first().waitFor();
    expect(await page.getByRole('heading', { level: 2 }).allInnerTexts()).toEqual([
      'Trainee intake',
      'Head of logistics',
    ]);
    await review(page, 'overview');
    await page.getByRole('link', { name: '4 links expire within 7 days' }).click();
    await page.waitForURL(`**/engagements/${engagementId}/links`);
  });
});
