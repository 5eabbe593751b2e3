import { setTimeout } from 'node:timers/promises';
import { lacks } from '@postern/testkit/programs';
import { describe, expect, it } from 'vitest';
import { review, usePortal } from '../../testing/portal.ts';
import { issueLink, seedEngagement } from '../../testing/seed.ts';

describe.skipIf(lacks('chromium'))('a link that shows no letter', () => {
  const portal = usePortal();
  const link = async (expiresAt?: string) =>
    issueLink(portal.server, (await seedEngagement(portal.server)).candidate, expiresAt);

  it('explains an unknown link in the browser’s language', async () => {
    const page = await portal.open(`/portal/candidate/${'0'.repeat(64)}`, { locale: 'de-AT' });
    await page.getByRole('heading', { name: 'Dieser Link öffnet nichts' }).waitFor();
    await review(page, 'unknown');
  });

  it('says when a link expired, in which zone, and whom to ask', async () => {
    const { owner, workspaceId } = portal.server;
    const contact = { contactName: 'Mara Example', contactEmail: 'mara@example.com' };
    await owner.api.workspaces.update.mutate({ workspaceId, timeZone: 'Europe/Berlin', ...contact });
    const { id, url } = await link();
    const end = Date.now() + 3000;
    await owner.api.links.extend.mutate({ linkId: id, expiresAt: new Date(end).toISOString() });
    await setTimeout(end - Date.now());
    const page = await portal.open(url, { timezoneId: 'Asia/Tokyo' });
    await page.getByText(/valid until .*Central European/).waitFor();
    await page.getByText('Please ask Mara Example').waitFor();
    expect(await page.getByRole('link', { name: /Write to/ }).getAttribute('href')).toBe(
      'mailto:mara@example.com',
    );
    await review(page, 'expired');
  });

  it('takes the letter off the screen once the link is revoked', async () => {
    const { id, url } = await link();
    const page = await portal.open(url);
    await page.getByText('Dear Łukasz').waitFor();
    await portal.server.owner.api.links.revoke.mutate({ linkId: id });
    await page.clock.setSystemTime(Date.now() + 120_000);
    await page.evaluate(() => window.dispatchEvent(new Event('visibilitychange')));
    await page.getByRole('heading', { name: 'This link doesn’t open anything' }).waitFor();
  });

  it('reports a lost connection, and goes on when it is back', async () => {
    const page = await portal.open('about:blank');
    await page.route('**/trpc/**', (route) => route.abort('internetdisconnected'));
    await page.goto((await link()).url);
    await page.getByRole('heading', { name: 'No connection' }).waitFor();
    await page.context().setOffline(true);
    await page.unrouteAll();
    await page.context().setOffline(false);
    await page.getByText('Dear Łukasz').waitFor();
  });

  it('reports maintenance that began while the page was loading', async () => {
    const { setMaintenance } = portal.server.owner.api.installation;
    const page = await portal.open('about:blank');
    await page.route(
      '**/trpc/**',
      async (route) => {
        await page.getByRole('status', { name: 'Loading' }).waitFor();
        await setMaintenance.mutate({ maintenance: true });
        await route.continue();
      },
      { times: 1 },
    );
    await page.goto((await link()).url);
    await page.getByRole('heading', { name: 'We’ll be back shortly' }).waitFor();
    await setMaintenance.mutate({ maintenance: false });
    await page.getByRole('button', { name: 'Try again' }).click();
    await page.getByText('Dear Łukasz').waitFor();
  });

  // Last, because it uses up this address's allowance.
  it('waits out too many requests and tries again by itself', async () => {
    const { url } = await link();
    const page = await portal.open('about:blank');
    await page.clock.install();
    const headers = { authorization: `Bearer ${url.split('/').at(-1)}` };
    await Promise.all(
      Array.from({ length: 60 }, () =>
        fetch(`${portal.server.url}/portal/trpc/candidate.notes`, { headers }),
      ),
    );
    await page.goto(url);
    await page.getByText(/try again by itself in \d+ seconds/).waitFor();
    await review(page, 'limited');
    let retried = false;
    page.on('request', (request) => {
      retried ||= request.url().includes('/trpc/');
    });
    await expect.poll(() => page.clock.runFor(20_000).then(() => retried), { timeout: 30_000 }).toBe(true);
  });
});
