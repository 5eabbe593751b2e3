import type { Page } from '@postern/testkit/browser';

/** All that the browser stores for the dashboard, but for the files of its code, as one text. */
export async function onDevice(page: Page): Promise<string> {
  const { origins } = await page.context().storageState({ indexedDB: true });
  const rest = await page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = (await Promise.all(stores.map((cache) => cache.keys()))).flat();
    return [{ ...sessionStorage }, requests.map(({ url }) => url).filter((url) => !url.includes('/assets/'))];
  });
  return JSON.stringify([origins, rest]);
}

/** Waits until a reload would work with no network. */
export async function appIsOnDevice(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Cuts off all the page's tabs, and their service worker. Returns the way back. */
export async function cutNetwork(page: Page): Promise<() => Promise<void>> {
  const context = page.context();
  await context.setOffline(true);
  // Being offline does not reach the requests of a service worker.
  await context.route('**', (route) => route.abort('internetdisconnected'));
  return async () => {
    await context.unroute('**');
    await context.setOffline(false);
  };
}
