import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { lacks } from '@postern/testkit/programs';
import { describe, expect, it } from 'vitest';
import { review, startBreakingProxy, startOutsideSite, usePortal } from '../../testing/portal.ts';
import { issueLink, makePdf, releaseFile, seedEngagement } from '../../testing/seed.ts';

const patiently = { timeout: 20_000 };

describe.skipIf(lacks('chromium'))('the reader', () => {
  const portal = usePortal();

  async function openLetterWith(pdf: Uint8Array<ArrayBuffer>) {
    const { candidate } = await seedEngagement(portal.server);
    const documentId = await releaseFile(portal.server, candidate, 'candidate', 'Bericht 山田.pdf', pdf);
    const page = await portal.open((await issueLink(portal.server, candidate)).url);
    return { page, documentId, read: page.getByRole('button', { name: 'Read Bericht' }) };
  }

  it('draws pages as they scroll in, and fetches the file once for reading, rereading and saving', async () => {
    const pdf = await makePdf(30);
    const { page, read } = await openLetterWith(pdf);
    const addresses: string[] = [];
    page.context().on('request', (request) => addresses.push(request.url()));
    await read.click();
    await page.getByText('Finding 1', { exact: true }).selectText();
    expect(await page.evaluate(() => getSelection()?.toString())).toBe('Finding 1');
    expect(await page.locator('canvas').count()).toBeLessThan(10);
    await review(page, 'reader');

    await page.getByRole('region', { name: 'Pages' }).press('End');
    await page.getByText('Finding 30').waitFor();
    await page.goBack();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect(await read.evaluate((button) => button === document.activeElement)).toBe(true);

    await read.click();
    await page.getByText('Page 1 of 30').waitFor();
    const saving = page.waitForEvent('download');
    await page.getByRole('dialog').getByRole('button', { name: 'Download' }).click();
    expect((await saving).suggestedFilename()).toBe('Bericht 山田.pdf');
    expect((await readFile(await (await saving).path())).equals(pdf)).toBe(true);
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect(addresses.filter((address) => address.includes('/files/'))).toHaveLength(1);
    expect(addresses.filter((address) => !address.includes(portal.server.url))).toEqual([]);
  });

  it('fits the phone, and zooms by button and by pinch', async () => {
    const { page, read } = await openLetterWith(await makePdf(2));
    await read.click();
    await page.getByText('Finding 1').waitFor();
    const width = async () => (await page.getByRole('region', { name: 'Page 1 of 2' }).boundingBox())!.width;
    expect(await width()).toBeCloseTo(390, -1);
    await page.getByRole('button', { name: 'Zoom in' }).click();
    await expect.poll(width, patiently).toBeGreaterThan(480);
    await page.getByRole('button', { name: 'Fit' }).click();
    await expect.poll(width, patiently).toBeCloseTo(390, -1);

    const touch = await page.context().newCDPSession(page);
    const fingers = (gap: number) => [-1, 1].map((side) => ({ x: 195 + side * gap, y: 300 }));
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(50) });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(100) });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect.poll(width, patiently).toBeGreaterThan(700);
  });

  it('follows a link in a PDF without a Referer', async () => {
    const outside = await startOutsideSite();
    const { page, read } = await openLetterWith(await makePdf(1, outside.url));
    await read.click();
    await page.getByRole('link', { name: outside.url }).click();
    await expect.poll(() => outside.visits.length, patiently).toBe(1);
    expect(outside.visits[0]).not.toHaveProperty('referer');
  });

  it('says so when the connection is lost, or the document was withdrawn meanwhile', async () => {
    const { page, read, documentId } = await openLetterWith(await makePdf(1));
    await read.waitFor();
    await page.context().setOffline(true);
    await page.getByRole('button', { name: 'Download' }).click();
    await page.getByText('The server can’t be reached').waitFor();
    await page.context().setOffline(false);
    await portal.server.owner.api.documents.withdraw.mutate({ documentId, audience: 'candidate' });
    await read.click();
    await page.getByText('That file has been corrected or withdrawn').waitFor();
    await page.getByText('Nothing has been released yet').waitFor();
  });

  it('goes on where a download broke off', async () => {
    const { server } = portal;
    const bytes = randomBytes(20 * 2 ** 20);
    const { candidate } = await seedEngagement(server);
    await releaseFile(server, candidate, 'candidate', 'Recording.bin', bytes);
    const proxy = await startBreakingProxy(server.url);
    const page = await portal.open((await issueLink(server, candidate)).url.replace(server.url, proxy.url));
    const download = page.getByRole('button', { name: 'Download' });
    await download.click();
    await page.getByText('The server can’t be reached').waitFor();
    const saving = page.waitForEvent('download');
    await download.click();
    expect((await readFile(await (await saving).path())).equals(bytes)).toBe(true);
    expect(proxy.statuses).toEqual([200, 206]);
  });

  it('offers the download for a PDF it cannot show', async () => {
    const { page, read } = await openLetterWith(new TextEncoder().encode('%PDF-1.7\ncut short\n%%EOF'));
    await read.click();
    await page.getByText('This PDF can’t be shown here').waitFor();
  });
});
