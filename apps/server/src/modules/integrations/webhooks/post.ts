import { lookup } from 'node:dns';
import { request as httpRequest } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { isIP, type LookupFunction } from 'node:net';
import type { DeliveryProblem } from '@postern/contract/webhooks';
import { isAllowedHost, isPublicAddress } from './address-rule.ts';

const TIMEOUT_SECONDS = 15;

export interface Outcome {
  httpStatus: number | null;
  /** Null if the receiver took it. */
  problem: DeliveryProblem | null;
}

export interface Post {
  url: string;
  headers: Record<string, string>;
  body: string;
  allowedHosts: string[];
  /** Ends the attempt early. */
  signal: AbortSignal;
}

class PrivateAddress extends Error {}

// The socket connects to the very addresses that were checked, so a name cannot change its answer in between.
export const lookUpPublic: LookupFunction = (hostname, options, done) => {
  lookup(hostname, { ...options, all: true }, (error, found) => {
    const [first] = found ?? [];
    if (error || !first) return done(error ?? new Error('No address'), []);
    if (!found.every(({ address }) => isPublicAddress(address))) return done(new PrivateAddress(), []);
    return options.all ? done(null, found) : done(null, first.address, first.family);
  });
};

function problemOfError(error: NodeJS.ErrnoException): DeliveryProblem {
  if (error instanceof PrivateAddress) return 'private_address';
  if (error.name === 'AbortError') return 'timeout';
  if (/^(ENOTFOUND|EAI_)/.test(error.code ?? '')) return 'unknown_host';
  return /CERT|TLS|SSL|UNABLE_TO|EPROTO/.test(error.code ?? '') ? 'certificate' : 'unreachable';
}

function outcomeOf(httpStatus: number): Outcome {
  if (httpStatus >= 200 && httpStatus < 300) return { httpStatus, problem: null };
  return { httpStatus, problem: httpStatus >= 300 && httpStatus < 400 ? 'redirect' : 'status' };
}

/** One attempt. It follows no redirect, and reads nothing of the answer but its status. */
export async function post({ headers, body, allowedHosts, signal, ...to }: Post): Promise<Outcome> {
  const url = new URL(to.url);
  const isAllowed = isAllowedHost(url, allowedHosts);
  // Node looks nothing up for a host that is an address already.
  const host = url.hostname.replace(/^\[|\]$/g, '');
  if (!isAllowed && isIP(host) && !isPublicAddress(host))
    return { httpStatus: null, problem: 'private_address' };

  const ending = new AbortController();
  const end = (): void => ending.abort();
  const timer = setTimeout(end, TIMEOUT_SECONDS * 1000);
  signal.addEventListener('abort', end);
  if (signal.aborted) end();
  return new Promise<Outcome>((resolve) => {
    const request = (url.protocol === 'https:' ? httpsRequest : httpRequest)(url, {
      method: 'POST',
      headers: { ...headers, 'content-type': 'application/json', 'user-agent': 'Postern' },
      agent: false,
      lookup: isAllowed ? undefined : lookUpPublic,
      signal: ending.signal,
    });
    request.on('response', (response) => {
      resolve(outcomeOf(response.statusCode ?? 0));
      response.destroy();
    });
    request.on('error', (error) => resolve({ httpStatus: null, problem: problemOfError(error) }));
    // After "101 Switching Protocols" there is neither a response nor an error.
    request.on('close', () => resolve({ httpStatus: null, problem: 'unreachable' }));
    request.end(body);
  }).finally(() => {
    clearTimeout(timer);
    signal.removeEventListener('abort', end);
  });
}
