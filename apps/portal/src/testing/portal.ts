import { createServer, get, type IncomingHttpHeaders, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { startTestServer } from '@postern/server/testing/server';
import {
  type Browser,
  expectAccessible,
  launchBrowser,
  openPage,
  type Page,
  type PageOptions,
  screenshot,
  VIEWPORTS,
} from '@postern/testkit/browser';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';

export interface Portal {
  server: Awaited<ReturnType<typeof startTestServer>>;
  browser: Browser;
  /** Opens an address at phone size, with no cookie. */
  open(url: string, options?: PageOptions): Promise<Page>;
}

/** One server and one browser for the enclosing suite. */
export function usePortal(serverOptions?: Parameters<typeof startTestServer>[0]): Portal {
  const portal = {
    async open(url, options) {
      const page = await openPage(portal.browser, { size: 'phone', ...options });
      await page.goto(new URL(url, portal.server.url).href);
      return page;
    },
  } as Portal;
  beforeAll(async () => {
    portal.server = await startTestServer(serverOptions);
    portal.browser = await launchBrowser();
  });
  afterAll(async () => {
    await portal.browser?.close();
    await portal.server?.close();
  });
  return portal;
}

/** Runs axe, and checks that the page needs no sideways scrolling on a desktop or a phone. */
export async function review(page: Page, name: string): Promise<void> {
  await expectAccessible(page);
  for (const size of [VIEWPORTS.desktop, VIEWPORTS.phone]) {
    await page.setViewportSize(size);
    await screenshot(page, `portal-${name}`);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(size.width);
  }
}

/** Doubles the text's size, then checks that no control leaves the screen, and that no word of a heading is broken without a hyphen. */
export async function expectFits(page: Page, name: string): Promise<void> {
  await page.evaluate(() => document.documentElement.style.setProperty('font-size', '200%'));
  await screenshot(page, `portal-${name}`);
  const faults = await page.evaluate(() => {
    const { clientWidth, scrollWidth } = document.documentElement;
    const outside = [...document.querySelectorAll('button, a, input')].filter(
      (control) => !control.closest('.comparison') && control.getBoundingClientRect().right > clientWidth,
    );
    // Where a word may not break just anywhere, one that cannot be hyphenated sticks out.
    const broken = [...document.querySelectorAll<HTMLElement>('h1, h2, h3')].filter((heading) => {
      heading.style.overflowWrap = 'normal';
      return heading.scrollWidth > heading.clientWidth;
    });
    return [...outside, ...broken]
      .map(({ textContent }) => textContent)
      .concat(scrollWidth > clientWidth ? 'the page' : []);
  });
  expect(faults, name).toEqual([]);
}

async function serve(listener: RequestListener): Promise<string> {
  const site = createServer(listener);
  await new Promise<void>((resolve) => site.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void site.close().closeAllConnections());
  return `http://127.0.0.1:${(site.address() as AddressInfo).port}`;
}

/** Another origin on loopback, which keeps the headers of each visit. */
export async function startOutsideSite(): Promise<{ url: string; visits: IncomingHttpHeaders[] }> {
  const visits: IncomingHttpHeaders[] = [];
  const origin = await serve((request, response) => {
    if (request.url === '/reading') visits.push(request.headers);
    response.end('Further reading');
  });
  return { url: `${origin}/reading`, visits };
}

/** A proxy that hangs up halfway through the first file, and keeps the status of each. */
export async function startBreakingProxy(upstream: string): Promise<{ url: string; statuses: number[] }> {
  const statuses: number[] = [];
  const url = await serve(({ url = '', headers }, response) =>
    get(upstream + url, { headers }, async (answer) => {
      const body = await buffer(answer);
      response.writeHead(answer.statusCode!, answer.headers);
      if (!url.includes('/files/') || statuses.push(answer.statusCode!) > 1) return void response.end(body);
      response.write(body.subarray(0, body.length / 2), () => response.socket?.end());
    }),
  );
  return { url, statuses };
}
