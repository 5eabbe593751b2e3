import { seedCandidate, seedDocument } from '@postern/server/testing/seed';
import { openPage } from '@postern/testkit/browser';
import { lacks } from '@postern/testkit/programs';
import { describe, expect, it } from 'vitest';
import { review, usePortal } from '../../testing/portal.ts';

describe.skipIf(lacks('chromium'))('privacy', () => {
  const portal = usePortal();

  it('leads from a letter to the firm’s page, with no third party and one stored key', async () => {
    const { owner, workspaceId, url } = portal.server;
    await owner.api.privacy.updateSettings.mutate({
      workspaceId,
      legalName: 'Example <b>Assessments</b> Ltd',
      postalAddress: '1 Made-up Street\nExampleton',
      dataProtectionOfficer: 'dpo@example.com',
      retentionDays: 180,
    });
    const { candidateId } = await seedCandidate(owner, workspaceId);
    const documentId = await seedDocument(owner, candidateId);
    await owner.api.documents.release.mutate({ documentId, audience: 'candidate' });
    const link = await owner.api.links.issue.mutate({ audience: 'candidate', targetId: candidateId });

    const letter = await openPage(portal.browser, { size: 'phone' });
    const context = letter.context();
    const origins = new Set<string>();
    context.on('request', (request) => origins.add(new URL(request.url()).origin));
    await letter.goto(link.url);
    await letter.getByText('Mara Example').first().waitFor();
    await review(letter, 'storage-notice');
    expect(await context.storageState({ indexedDB: true })).toEqual({ cookies: [], origins: [] });

    await letter.getByRole('note').getByRole('button', { name: 'Got it' }).click();
    const [page] = await Promise.all([
      context.waitForEvent('page'),
      letter.getByRole('link', { name: 'Privacy' }).click(),
    ]);
    await page.getByText('Example <b>Assessments</b> Ltd').waitFor();
    await page.getByText('erased 180 days after').waitFor();
    expect(await page.getByRole('note').count()).toBe(0);
    for (const [language, title] of [
      ['Deutsch', 'Privacy'],
      ['English', 'Datenschutz'],
    ]) {
      await page.getByRole('heading', { name: title, exact: true }).waitFor();
      const text = await page.getByRole('main').innerText();
      for (const article of [6, 13, 15, 16, 17, 18, 19, 20, 21]) {
        expect(text).toMatch(new RegExp(`Art\\S* ${article}\\b`));
      }
      await review(page, title!.toLowerCase());
      await page.getByRole('button', { name: language }).click();
    }

    expect([...origins]).toEqual([url]);
    expect(await letter.evaluate(() => sessionStorage.length)).toBe(0);
    expect(await context.storageState({ indexedDB: true })).toMatchObject({
      cookies: [],
      origins: [{ localStorage: [{ name: 'postern.noticeDismissed', value: '1' }], indexedDB: [] }],
    });
  });

  it('is linked from a dead link too, and then names no firm', async () => {
    const dead = await portal.open('/portal/candidate/no-such-token');
    const href = await dead.getByRole('link', { name: 'Privacy' }).getAttribute('href');
    for (const path of [href!, '/portal/privacy/no-such-workspace']) {
      await (await portal.open(path)).getByText('The firm that sent you your link').waitFor();
    }
  });
});
