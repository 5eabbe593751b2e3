import ipaddr from 'ipaddr.js';
import type { GuardEventHook } from '../events.ts';
import { headerValue, type RequestHeaders } from '../request.ts';
import { type Address, inRanges, parseAddress, parseRange } from './parse-address.ts';
import { createProxyWatch } from './proxy-watch.ts';

export interface ClientKeyOptions {
  /** Addresses and CIDR ranges of your own proxies, as a list or comma-separated. None by default. */
  trustedProxies?: readonly string[] | string;
  /** IPv6 clients that share this many leading bits count as one. 56 by default. */
  ipv6Prefix?: number;
  /** Told once if an unlisted proxy pools many clients into one key. */
  onEvent?: GuardEventHook;
}

export type ClientKey = (peerAddress: string | undefined, headers: RequestHeaders) => string;

/**
 * Makes the function that tells which client a request counts against.
 * `X-Forwarded-For` is believed only as far as trusted proxies wrote it.
 * @example const clientKey = createClientKey({ trustedProxies: ['10.0.0.0/8'] })
 */
export function createClientKey(options: ClientKeyOptions = {}): ClientKey {
  const { trustedProxies = [], ipv6Prefix = 56, onEvent } = options;
  if (!Number.isInteger(ipv6Prefix) || ipv6Prefix < 1 || ipv6Prefix > 128) {
    throw new RangeError(`ipv6Prefix must be a whole number from 1 to 128, not ${ipv6Prefix}.`);
  }
  const entries = typeof trustedProxies === 'string' ? trustedProxies.split(',') : trustedProxies;
  const trusted = entries
    .map((entry) => entry.trim())
    .filter(Boolean)
    .map(parseRange);
  const mask = ipaddr.IPv6.subnetMaskFromPrefixLength(ipv6Prefix).parts;
  const watch = createProxyWatch(onEvent);

  function keyOf(address: Address): string {
    if (address instanceof ipaddr.IPv4) return address.toString();
    const subnet = new ipaddr.IPv6(address.parts.map((part, index) => part & (mask[index] ?? 0)));
    return `${subnet}/${ipv6Prefix}`;
  }

  return (peerAddress, headers) => {
    let hop = parseAddress(peerAddress ?? '');
    if (!hop) return 'unknown';

    const forwarded = headerValue(headers, 'x-forwarded-for')?.split(',') ?? [];
    while (inRanges(hop, trusted)) {
      const previous = parseAddress(forwarded.pop() ?? '');
      // Whatever stands left of an unreadable entry may be the client's own invention.
      if (!previous) return keyOf(hop);
      hop = previous;
    }

    const claimedClient = forwarded.at(-1);
    if (claimedClient) watch(hop.toString(), claimedClient);
    return keyOf(hop);
  };
}
