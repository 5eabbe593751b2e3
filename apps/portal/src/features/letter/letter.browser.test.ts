import { lacks } from '@postern/testkit/programs';
import { describe, expect, it } from 'vitest';
import { review, startOutsideSite, usePortal } from '../../testing/portal.ts';
import { issueLink, makePdf, releaseFile, seedEngagement } from '../../testing/seed.ts';

describe.skipIf(lacks('chromium'))('the letter', () => {
  const portal = usePortal();

  it('loads with under 150 KB of gzipped script and one request for data, all from its own origin', async () => {
    const { candidate } = await seedEngagement(portal.server);
    await releaseFile(portal.server, candidate, 'candidate', 'Feedback.pdf', await makePdf(1));
    const { url } = await issueLink(portal.server, candidate);
    const page = await portal.open('about:blank');
    const addresses: string[] = [];
    const scripts: Promise<{ responseBodySize: number }>[] = [];
    page.on('request', (request) => addresses.push(request.url()));
    page.on('response', (response) => {
      if (response.headers()['content-type']?.includes('javascript'))
        scripts.push(response.request().sizes());
    });
    await page.goto(url, { waitUntil: 'networkidle' });
    await page.getByRole('button', { name: 'Read Feedback' }).waitFor();

    const size = (await Promise.all(scripts)).reduce((sum, script) => sum + script.responseBodySize, 0);
    expect(size).toBeGreaterThan(10_000);
    expect(size).toBeLessThan(150_000);
    expect(addresses.filter((address) => address.includes('/trpc/'))).toHaveLength(1);
    expect(addresses.filter((address) => !address.startsWith(portal.server.url))).toEqual([]);
    expect(await page.context().storageState()).toEqual({ cookies: [], origins: [] });
  });

  it('speaks the recipient’s language, and keeps the reader’s choice over a reload', async () => {
    const { api } = portal.server.owner;
    const { candidate } = await seedEngagement(portal.server);
    await api.candidates.update.mutate({ candidateId: candidate.subjectId, language: 'de' });
    const page = await portal.open(`${(await issueLink(portal.server, candidate, '2099-05-12')).url}).`);
    await page.getByText('bisher ist nichts freigegeben').waitFor();
    await page.getByText(/gilt bis 12\. Mai 2099 um 23:59/).waitFor();
    expect(await page.locator('html').getAttribute('lang')).toBe('de');
    await review(page, 'nothing-yet');

    await page.getByRole('button', { name: 'English' }).click();
    await page.reload();
    await page.getByText('Dear Łukasz Şahin,').waitFor();
  });

  it('shows notes as text, and follows their links without a Referer', async () => {
    const outside = await startOutsideSite();
    const { candidate } = await seedEngagement(portal.server);
    const body = `Well done. <img src=x onerror=alert(1)> {{name}}\n\nMore (see ${outside.url}).`;
    await portal.server.owner.api.notes.create.mutate({ ...candidate, body, sharedWithCandidate: true });
    await releaseFile(portal.server, candidate, 'candidate', 'Personal feedback.pdf', await makePdf(1));
    const page = await portal.open((await issueLink(portal.server, candidate)).url);
    await page.getByText('<img src=x onerror=alert(1)> {{name}}').waitFor();
    await review(page, 'candidate');

    await page.getByRole('link', { name: outside.url, exact: true }).click();
    await expect.poll(() => outside.visits.length, { timeout: 20_000 }).toBe(1);
    expect(outside.visits[0]).not.toHaveProperty('referer');
  });

  it('groups the company’s documents and notes by candidate, and finds one by name', async () => {
    const names = ['Zoë Adler', 'Дмитрий', '山田太郎', 'Ada Berg', 'Ben Cole', 'Cem Demir'];
    const { engagement, candidates } = await seedEngagement(portal.server, names);
    await releaseFile(portal.server, engagement, 'company', 'Schedule.xlsx', 'cells');
    await releaseFile(portal.server, candidates[0]!, 'company', `${'Long'.repeat(30)}.pdf`, await makePdf(1));
    for (const [index, candidate] of candidates.entries()) {
      const body = `About number ${index}`;
      await portal.server.owner.api.notes.create.mutate({ ...candidate, body, sharedWithCompany: true });
    }
    const page = await portal.open((await issueLink(portal.server, engagement)).url);
    await page.getByRole('button', { name: 'Download Schedule' }).waitFor();
    await review(page, 'company');

    await page.getByRole('searchbox').fill('zoe');
    await page.getByText('1 of 6 candidates').waitFor();
    expect(await page.locator('section').innerText()).toMatch(/^Zoë Adler.*LongLong.*About number 0/s);
  });

  it('shows staff the same letter under a banner, without marking the link as opened', async () => {
    const { url, owner } = portal.server;
    const { candidate } = await seedEngagement(portal.server);
    await releaseFile(portal.server, candidate, 'candidate', 'Feedback.pdf', await makePdf(1));
    await issueLink(portal.server, candidate);
    const page = await portal.open('about:blank');
    const [name, value] = owner.cookie.split('=') as [string, string];
    await page.context().addCookies([{ name, value, url }]);
    await page.goto(`${url}/admin/preview/candidate/${candidate.subjectId}`);
    await page.getByText('This is what Łukasz Şahin sees').waitFor();
    await review(page, 'preview');
    await page.getByRole('button', { name: 'Read Feedback' }).click();
    await page.getByText('Finding 1').waitFor();
    expect((await owner.api.links.list.query(candidate)).items).toMatchObject([{ firstOpenedAt: null }]);
  });
});
