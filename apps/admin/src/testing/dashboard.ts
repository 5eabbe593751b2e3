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
import { afterAll, beforeAll, expect } from 'vitest';

export interface Dashboard {
  server: Awaited<ReturnType<typeof startTestServer>>;
  browser: Browser;
  /** Opens a path under the workspace, signed in as the owner or with the given `Cookie` header. */
  open(path?: string, options?: PageOptions & { cookie?: string }): Promise<Page>;
}

/** One server and one browser for the enclosing suite. */
export function useDashboard(serverOptions?: Parameters<typeof startTestServer>[0]): Dashboard {
  const app = {
    async open(path = '', { cookie = app.server.owner.cookie, ...options } = {}) {
      const page = await openPage(app.browser, options);
      const [name = '', value = ''] = cookie.split('=');
      const domain = new URL(app.server.url).hostname;
      await page
        .context()
        .addCookies([{ name, value, domain, path: '/admin', httpOnly: true, sameSite: 'Strict' }]);
      await page.goto(`${app.server.url}/admin/w/${app.server.workspaceId}${path}`);
      return page;
    },
  } as Dashboard;

  beforeAll(async () => {
    [app.server, app.browser] = await Promise.all([startTestServer(serverOptions), launchBrowser()]);
  });
  afterAll(async () => {
    await app.browser?.close();
    await app.server?.close();
  });
  return app;
}

/** Checks the screen with axe, and that it fits both a phone and a desktop. */
export async function review(page: Page, name: string): Promise<void> {
  await expect.poll(() => page.locator('[aria-busy=true], [data-loading]').count()).toBe(0);
  await expectAccessible(page);
  const original = page.viewportSize()!;
  for (const size of [VIEWPORTS.phone, VIEWPORTS.desktop]) {
    await page.setViewportSize(size);
    await screenshot(page, name);
    const width = () => page.evaluate(() => document.documentElement.scrollWidth);
    await expect.poll(width, { message: `width of ${name}` }).toBeLessThanOrEqual(size.width);
  }
  await page.setViewportSize(original);
}

/** Opens the "…" menu of a row or page and picks an item. */
export async function pick(page: Page, menuOf: string, item: string): Promise<void> {
  await page
    .getByRole('button', { name: `Actions for ${menuOf}`, exact: true })
    .last()
    .click();
  await page.getByRole('menuitem', { name: item }).click();
}

/** Presses a button of the open dialog. */
export function confirm(page: Page, button: string): Promise<void> {
  return page.getByRole('dialog').getByRole('button', { name: button, exact: true }).click();
}

/** Copies the link that the dialog shows once, and closes the dialog. */
export async function copyLink(page: Page): Promise<string> {
  await confirm(page, 'Copy link');
  await page.getByRole('button', { name: 'Copied' }).waitFor();
  await confirm(page, 'Done');
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Lets the server do the work of each matching request, and drops the answer. Returns the way to stop. */
export async function loseAnswers(page: Page, url: RegExp, times?: number): Promise<() => Promise<void>> {
  await page.route(url, (route) => route.fetch().then(() => route.abort()), { times });
  return () => page.unroute(url);
}

/** Answers the question that `action` must raise about unsaved changes. */
export async function whenAsked(page: Page, answer: 'discard' | 'stay', action: () => Promise<unknown>) {
  const asked = page
    .waitForEvent('dialog')
    .then((question) => (answer === 'discard' ? question.accept() : question.dismiss()));
  await Promise.all([asked, action()]);
}
