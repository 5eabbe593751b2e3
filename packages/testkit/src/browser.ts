import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { requireProgram } from './programs.ts';

export type { Browser, Locator, Page } from 'playwright-core';

export const VIEWPORTS = {
  phone: { width: 390, height: 844 },
  tablet: { width: 1024, height: 768 },
  desktop: { width: 1440, height: 900 },
} as const;

export interface PageOptions extends BrowserContextOptions {
  size?: keyof typeof VIEWPORTS;
}

// Chromium logs every 4xx and 5xx answer as an error, and tests provoke those on purpose.
const REFUSED_REQUEST = /^Failed to load resource: (the server responded|net::ERR_)/;

/** Starts the installed Chromium, with its own network traffic switched off. */
export function launchBrowser(): Promise<Browser> {
  return chromium.launch({
    executablePath: requireProgram('chromium'),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--font-render-hinting=none',
    ],
  });
}

/**
 * A page with cookies of its own; call it inside a test. It closes when the test ends, and fails the
 * test if it saw an uncaught exception or a console error, which is also how CSP violations show.
 */
export async function openPage(browser: Browser, options: PageOptions = {}): Promise<Page> {
  const { size = 'desktop', ...contextOptions } = options;
  const context = await browser.newContext({
    viewport: VIEWPORTS[size],
    hasTouch: size !== 'desktop',
    locale: 'en-GB',
    reducedMotion: 'reduce',
    permissions: ['clipboard-read', 'clipboard-write'],
    ...contextOptions,
  });
  const problems: string[] = [];
  context.on('weberror', (failure) => problems.push(String(failure.error())));
  context.on('console', (message) => {
    if (message.type() === 'error' && !REFUSED_REQUEST.test(message.text())) problems.push(message.text());
  });
  onTestFinished(async () => {
    await context.close();
    expect(problems, 'errors in the browser').toEqual([]);
  });
  return context.newPage();
}

/** Fails on serious and critical axe findings, and names the elements. */
export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).options({ resultTypes: ['violations'] }).analyze();
  const findings = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
  expect(findings, `axe findings on ${page.url()}`).toEqual([]);
}

/** Saves `<name>-<width>.png` into the folder `POSTERN_SCREENSHOTS` names, if it is set. */
export async function screenshot(page: Page, name: string): Promise<void> {
  const folder = process.env.POSTERN_SCREENSHOTS;
  if (!folder) return;
  const path = join(folder, `${name}-${page.viewportSize()?.width}.png`);
  await page.screenshot({ path, fullPage: true, animations: 'disabled' });
}
