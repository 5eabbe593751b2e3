import { GuardError } from '../errors.ts';
import { headerValue, type RequestHeaders } from '../request.ts';

export interface SameOriginOptions {
  method: string;
  headers: RequestHeaders;
  /** The origins of your own pages, such as `https://app.example.com`. */
  origins: readonly string[];
}

const SAFE_METHODS: readonly string[] = ['GET', 'HEAD', 'OPTIONS'];

function isOwnPage({ headers, origins }: SameOriginOptions): boolean {
  const origin = headerValue(headers, 'origin');
  if (origin !== undefined && origins.includes(origin)) return true;

  const site = headerValue(headers, 'sec-fetch-site');
  if (site !== undefined) return site === 'same-origin' || site === 'none';
  // Browsers send one of the two with every unsafe request, so this is a program, which has no ambient cookie.
  if (origin === undefined) return true;

  // Over plain http a browser sends only Origin. The http twin of an https site is still another site.
  const host = headerValue(headers, 'host');
  return (
    origin === `https://${host}` || (origin === `http://${host}` && !origins.includes(`https://${host}`))
  );
}

/**
 * Throws a 403 if a page of another origin, even a sibling subdomain or another port, sent this unsafe request
 * or WebSocket handshake.
 * @example checkSameOrigin({ method: req.method, headers: req.headers, origins: ['https://app.example.com'] })
 */
export function checkSameOrigin(options: SameOriginOptions): void {
  // A handshake is a GET, but the socket carries mutations, and no browser keeps its answers from a foreign page.
  const isHandshake = /\bwebsocket\b/i.test(headerValue(options.headers, 'upgrade') ?? '');
  const isSafe = SAFE_METHODS.includes(options.method) && !isHandshake;
  if (!isSafe && !isOwnPage(options)) throw new GuardError('cross_site');
}
