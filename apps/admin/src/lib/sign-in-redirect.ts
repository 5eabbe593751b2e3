const HOME = '/admin/';
const OPEN_PAGE = /^\/admin\/(sign-in|reset|setup|join|sso|maintenance)\/?$/;

/** Loads the sign-in page afresh, so that nothing of the ended session stays in memory. */
export function signInAgain(): void {
  if (OPEN_PAGE.test(location.pathname)) return;
  location.replace(`/admin/sign-in?${new URLSearchParams({ next: location.pathname + location.search })}`);
}

/** Where to go after signing in: `next` if it is a page of this dashboard, else the start page. */
export function destination(next: string | null, origin: string): string {
  if (!next || !URL.canParse(next, origin)) return HOME;
  const url = new URL(next, origin);
  const isOurs =
    url.origin === origin && url.pathname.startsWith(HOME) && !url.pathname.startsWith('/admin/sign-in');
  return isOurs ? url.pathname + url.search : HOME;
}
