import { jobsDone } from '@postern/server/testing/jobs';
import { longReport, readPdf } from '@postern/server/testing/report-pdfs';
import { seedConsensus, seedPlan } from '@postern/server/testing/seed-assessment';
import { lacks } from '@postern/testkit/programs';
import { describe, expect, it, onTestFinished } from 'vitest';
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
    await page.getByRole('row', { name: 'Łukasz Şahin 2.50 4 1 not observed' }).waitFor();
    await review(page, 'report-company');
    expect(await page.getByText('Scroll the table sideways').count()).toBe(0);
    await page.setViewportSize({ width: 200, height: 800 });
    await page.getByText('Scroll the table sideways').waitFor();
    await page.getByRole('link', { name: 'Дмитрий' }).click();
    expect(await page.locator(':target').innerText()).toMatch(/^Дмитрий.*Structured the case/s);
  });

  it('says what the PDF says, in the firm’s look', async () => {
    const { owner, workspaceId, prisma } = portal.server;
    const { engagement, candidate } = await release(['Ada Berg']);
    const report = longReport(3);
    const data = { snapshot: report, fileId: null };
    await prisma.report.updateMany({ where: { targetId: engagement.subjectId }, data });
    await owner.api.look.save.mutate({
      workspaceId,
      colour: '#ffd400',
      typeface: 'sans',
      footer: 'Example Street 1',
    });
    onTestFinished(async () => void (await prisma.look.deleteMany()));

    const page = await portal.open(`${(await issueLink(portal.server, engagement)).url}?lang=de`);
    await page.getByRole('contentinfo').getByText('Example Street 1').waitFor();
    // Axe refuses the yellow itself as a colour for text.
    await review(page, 'report-look');
    const style = await page.locator('.eyebrow').evaluate((line) => getComputedStyle(line).color);
    expect(style).toMatch(/^rgb\(1\d\d, 1\d\d, 0\)$/);
    const { id } = await prisma.report.findFirstOrThrow({ where: { targetId: engagement.subjectId } });
    const pdf = await readPdf(
      new Uint8Array(await (await owner.fetch(`/admin/files/reports/${id}`)).arrayBuffer()),
    );
    const squeezed = (text: string) => text.replace(/[\s\u00ad-]/g, '');
    const parts = page.locator(
      '.candidate-part :is(h2, h3, h4, dt, dd, p, .note-text li), .comparison td.total',
    );
    const shown = await parts.allInnerTexts();
    expect(shown).toEqual(expect.arrayContaining(['Risiken', 'Mit Vorbehalt', 'Mitarbeitergespräch']));
    const body = pdf.pages.flatMap(({ runs }) =>
      runs.filter(({ transform }) => transform[5] > 75 && transform[5] < 775),
    );
    const printed = squeezed(body.map(({ str }) => str).join(''));
    expect(shown.filter((text) => !printed.includes(squeezed(text)))).toEqual([]);

    await page.goto((await issueLink(portal.server, candidate)).url);
    await page.getByRole('heading', { name: 'Method' }).waitFor();
    expect(await page.getByRole('main').innerText()).not.toMatch(/Total|Target|Recommend/);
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
      // pdf.js logs an error if it is closed while it still asks for pages.
      await page.getByRole('dialog').getByText('Page 2 of').waitFor({ state: 'attached' });
      await expectFits(page, 'large-reader');
      await page.goBack();
      await page.goto(await page.getByRole('link', { name: /Datenschutz/ }).evaluate((link) => link.href));
      await page.getByRole('heading', { level: 2 }).first().waitFor();
      await expectFits(page, 'large-privacy');
    }
  });
});
