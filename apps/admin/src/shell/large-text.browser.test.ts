import { VIEWPORTS } from '@postern/testkit/browser';
import { lacks } from '@postern/testkit/programs';
import { describe, expect, it } from 'vitest';
import { useDashboard } from '../testing/dashboard.ts';
import { seedCandidate } from '../testing/seed.ts';

/** Runs in the page. */
function misfits(width: number): string[] {
  const found = document.documentElement.scrollWidth > width ? ['the page is too wide'] : [];
  const tab = document.querySelector('main nav[class*=tabs] [aria-current]')?.getBoundingClientRect();
  if (tab && (tab.left < 0 || tab.right > width)) found.push('the current tab is off the screen');
  for (const heading of document.querySelectorAll('main :is(h1, h2)')) {
    for (const { 0: word, index } of heading.textContent.matchAll(/\p{L}+/gu)) {
      const range = new Range();
      range.setStart(heading.firstChild!, index);
      range.setEnd(heading.firstChild!, index + word.length);
      if (range.getClientRects().length > 1) found.push(`"${word}" is broken`);
    }
  }
  return found;
}

describe.skipIf(lacks('chromium'))('German at twice the text size on a phone', () => {
  const app = useDashboard();

  it('fits the page, its headings and the current tab', async () => {
    const { workspaceId, owner, url } = app.server;
    const { engagementId, candidateId } = await seedCandidate(app, 'Ada Brandt', 'Potenzialanalyse');
    const { uid } = await owner.api.accounts.create.mutate({
      workspaceId,
      name: 'Halden',
      email: 'halden@example.com',
    });
    const page = await app.open('', { size: 'phone', locale: 'de-DE' });
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Page.setFontSizes', { fontSizes: { standard: 32 } });

    for (const [name, path] of Object.entries({
      documents: `engagements/${engagementId}/documents`,
      candidate: `candidates/${candidateId}`,
      customer: `accounts/${uid}`,
      retention: 'settings/retention',
    })) {
      await page.goto(`${url}/admin/w/${workspaceId}/${path}`);
      await page.locator('h1').waitFor();
      await expect.poll(() => page.locator('[aria-busy=true]').count()).toBe(0);
      await expect.poll(() => page.evaluate(misfits, VIEWPORTS.phone.width), { message: name }).toEqual([]);
    }
  });
});
