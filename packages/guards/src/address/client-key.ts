import ipaddr from 'ipaddr.js';
import { emit, type GuardEventHook } from '../events.ts';
import { headerValue, type RequestHeaders } from '../request.ts';
import { type Address, inRanges, parseAddress, parseRanges } from './parse-address.ts';
import { createProxyWatch } from './proxy-watch.ts';

export interface ClientKeyOptions {
  /**
   * Your own proxies, as a list or comma-separated: addresses, ranges with a prefix or a netmask, `loopback`,
   * `linklocal` and `uniquelocal`. None by default.
   */
  trustedProxies?: readonly string[] | string;
  /** How many proxies every request has passed, whatever their addresses. Only if nothing reaches you around them. */
  trustedHops?: number;
  /**
   * A header that your platform overwrites with the client's address, such as `cf-connecting-ip`.
   * With `trustedProxies`, it is believed only from those.
   */
  header?: string;
  /** IPv6 clients that share this many leading bits count as one. 56 by default. */
  ipv6Prefix?: number;
  /** Told once if an unlisted proxy pools many clients into one key, and once if a request has no address. */
  onEvent?: GuardEventHook;
}

const NO_ADDRESS =
  'A request has no client address, so all such requests share one rate limit. Where the runtime hides the socket, ' +
  'as Next.js does, give createClientKey the `header` that your platform sets, or `trustedHops`.';

export type ClientKey = (peerAddress: string | undefined, headers: RequestHeaders) => string;

/**
 * Makes the function that tells which client a request counts against.
 * `X-Forwarded-For` is believed only as far as trusted proxies wrote it.
 * @example const clientKey = createClientKey({ trustedProxies: ['10.0.0.0/8'] })
 */
export function createClientKey(options: ClientKeyOptions = {}): ClientKey {
  const { trustedProxies = [], trustedHops = 0, ipv6Prefix = 56, onEvent } = options;
  if (!Number.isInteger(ipv6Prefix) || ipv6Prefix < 1 || ipv6Prefix > 128) {
    throw new RangeError(`ipv6Prefix must be a whole number from 1 to 128, not ${ipv6Prefix}.`);
  }
  if (!Number.isInteger(trustedHops) || trustedHops < 0) {
    throw new RangeError(`trustedHops must be a whole number of 0 or more, not ${trustedHops}.`);
  }
  const header = options.header?.toLowerCase();
  const entries = typeof trustedProxies === 'string' ? trustedProxies.split(',') : trustedProxies;
  const trusted = entries
    .map((entry) => entry.trim())
    .filter(Boolean)
    .flatMap(parseRanges);
  const mask = ipaddr.IPv6.subnetMaskFromPrefixLength(ipv6Prefix).parts;
  const watch = createProxyWatch(onEvent);

  function keyOf(address: Address): string {
    if (address instanceof ipaddr.IPv4) return address.toString();
    const subnet = new ipaddr.IPv6(address.parts.map((part, index) => part & (mask[index] ?? 0)));
    return `${subnet}/${ipv6Prefix}`;
  }

  function fromHeader(peer: Address | undefined, headers: RequestHeaders): Address | undefined {
    if (!header || (trusted.length > 0 && !(peer && inRanges(peer, trusted)))) return undefined;
    return parseAddress(headerValue(headers, header)?.split(',').at(-1) ?? '');
  }

  function fromHops(peer: Address | undefined, headers: RequestHeaders): Address | undefined {
    const forwarded = headerValue(headers, 'x-forwarded-for')?.split(',') ?? [];
    let hop = peer;
    for (let passed = 0; passed < trustedHops || (hop && inRanges(hop, trusted)); passed++) {
      const previous = parseAddress(forwarded.pop() ?? '');
      // Whatever stands left of an unreadable entry may be the client's own invention.
      if (!previous) return hop;
      hop = previous;
    }
    const claimedClient = forwarded.at(-1);
    if (hop && claimedClient) watch(hop.toString(), claimedClient);
    return hop;
  }

  let warned = false;
  return (peerAddress, headers) => {
    const peer = parseAddress(peerAddress ?? '');
    const client = fromHeader(peer, headers) ?? fromHops(peer, headers);
    if (client) return keyOf(client);
    if (!warned) emit(onEvent, { type: 'no_client_address', message: NO_ADDRESS });
    warned = true;
    return 'unknown';
  };
}
