import { jobsDone } from '@postern/server/testing/jobs';
import { seedConsensus, seedPlan } from '@postern/server/testing/seed-assessment';
import { lacks } from '@postern/testkit/programs';
import { describe, expect, it } from 'vitest';
import { expectFits, review, usePortal } from '../../testing/portal.ts';
import { issueLink, seedEngagement } from '../../testing/seed.ts';

const SUMMARY = 'Structured the case early, named the two risks that mattered and let the others finish.';

describe.skipIf(lacks('chromium'))('a released report', () => {
  const portal = usePortal();

  async function release(names: string[]) {
    const { owner } = portal.server;
    const seeded = await seedEngagement(portal.server, names);
    const engagementId = seeded.engagement.subjectId;
    await seedPlan(owner, engagementId);
    for (const [index, { subjectId }] of seeded.candidates.entries()) {
      await seedConsensus(owner, subjectId, [4, 1 + (index % 5), index ? 3 : 'not_observed'], SUMMARY);
    }
    await owner.api.reports.releaseAll.mutate({ engagementId });
    await jobsDone(portal.server);
    return seeded;
  }

  it('gives a candidate a chart that a screen reader can read, and the PDF inside the page', async () => {
    const { candidate } = await release(['Łukasz 山田']);
    const page = await portal.open((await issueLink(portal.server, candidate)).url);
    await page.getByRole('img', { name: 'Analysis: 4 on a scale from 1 to 5' }).waitFor();
    expect(await page.getByRole('listitem').last().innerText()).toMatch(/Leadership\s+not observed/);
    await review(page, 'report-candidate');
    await page.getByRole('button', { name: 'Read The report' }).click();
    await page.getByRole('dialog').getByText('Competency profile').waitFor();
    await review(page, 'report-pdf');
  });

  it('sets the candidates side by side for the company, each name leading to its details', async () => {
    const { engagement } = await release(['Łukasz Şahin', 'Дмитрий', 'Ada Berg']);
    const page = await portal.open((await issueLink(portal.server, engagement)).url);
    await page.getByRole('row', { name: 'Łukasz Şahin 4 1 not observed' }).waitFor();
    await review(page, 'report-company');
    expect(await page.getByText('Scroll the table sideways').count()).toBe(0);
    await page.setViewportSize({ width: 200, height: 800 });
    await page.getByText('Scroll the table sideways').waitFor();
    await page.getByRole('link', { name: 'Дмитрий' }).click();
    expect(await page.locator(':target').innerText()).toMatch(/^Дмитрий.*Structured the case/s);
  });

  it.each(['Download', 'Read'])(
    '%s on a page left open over a correction gives the new version',
    async (action) => {
      const { owner } = portal.server;
      const { engagement, candidate } = await release(['Ada Berg']);
      const page = await portal.open((await issueLink(portal.server, candidate)).url);
      await page.getByText(SUMMARY).waitFor();
      await owner.api.candidates.update.mutate({ candidateId: candidate.subjectId, name: 'Ada Bergmann' });
      await owner.api.reports.releaseAll.mutate({ engagementId: engagement.subjectId });
      await jobsDone(portal.server);

      const saving = action === 'Download' ? page.waitForEvent('download') : undefined;
      await page.getByRole('button', { name: `${action} The report` }).click();
      if (saving) expect((await saving).suggestedFilename()).toContain('Ada Bergmann');
      else await page.getByRole('dialog').getByText('Ada Bergmann').first().waitFor();
      await page.getByText('This page now shows what is current').waitFor({ state: 'attached' });
      await review(page, `corrected-${action}`);
    },
  );

  it('fits a phone in German with text twice as large', async () => {
    const { engagement, candidate } = await release(['Ada Berg', 'Łukasz Şahin']);
    await portal.server.owner.api.engagements.update.mutate({
      engagementId: engagement.subjectId,
      title: 'Auswahlverfahren Vertrieb',
    });
    for (const [name, subject] of Object.entries({ candidate, engagement })) {
      const page = await portal.open(`${(await issueLink(portal.server, subject)).url}?lang=de`);
      await page.getByRole('heading', { name: 'Auswahlverfahren' }).waitFor();
      await expectFits(page, `large-${name}`);
      await page.getByRole('button', { name: /lesen$/ }).click();
      await page.getByText('Seite 1 von').waitFor();
      await expectFits(page, 'large-reader');
      await page.goBack();
      await page.goto(await page.getByRole('link', { name: /Datenschutz/ }).evaluate((link) => link.href));
      await page.getByRole('heading', { level: 2 }).first().waitFor();
      await expectFits(page, 'large-privacy');
    }
  });
});
