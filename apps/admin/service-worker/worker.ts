import { clientsClaim } from 'workbox-core';
import { matchPrecache, type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';

// Holds the dashboard's code and its empty page, which are the same for everybody. No answer of the API passes here.

declare const PRECACHED: PrecacheEntry[];
declare const EMPTY_PAGE: string;
declare const self: { skipWaiting(): Promise<void> };

const PAGE_WITHIN_MS = 4000;
const PROXY_WITHOUT_SERVER = [502, 504];

async function pageOrEmptyPage(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const tooLate = new Promise<undefined>((resolve) => setTimeout(resolve, PAGE_WITHIN_MS));
  const response = await Promise.race([fresh.catch(() => undefined), tooLate]);
  if (response && !PROXY_WITHOUT_SERVER.includes(response.status)) return response;
  return (await matchPrecache(EMPTY_PAGE)) ?? fresh;
}

registerRoute(
  new NavigationRoute(({ request }) => pageOrEmptyPage(request), {
    allowlist: [/^\/admin\/($|day\b|w\/)/],
  }),
);
precacheAndRoute(PRECACHED);
void self.skipWaiting();
clientsClaim();
