import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

export type Address = ipaddr.IPv4 | ipaddr.IPv6;
export type Range = [Address, number];

const WITH_PORT = /^\[([^\]]+)\](?::\d+)?$|^([\d.]+):\d+$/;
const IPV4_PREFIX_BITS = 96;

/** Reads an address as sockets and proxies write it: perhaps with a port, brackets, a zone, or IPv4 inside IPv6. */
export function parseAddress(text: string): Address | undefined {
  const trimmed = text.trim();
  const match = WITH_PORT.exec(trimmed);
  const [bare = ''] = (match?.[1] ?? match?.[2] ?? trimmed).split('%');
  const ipv4 = bare.startsWith('::ffff:') ? bare.slice('::ffff:'.length) : bare;
  // Node's test comes first, because ipaddr.js would also take "1" and "0x7f.1".
  if (isIP(ipv4) === 4) return new ipaddr.IPv4(ipv4.split('.').map(Number));
  if (isIP(bare) !== 6) return undefined;

  const address = ipaddr.IPv6.parse(bare);
  const wrapsIpv4 = ['ipv4Mapped', 'rfc6052'].includes(address.range());
  return wrapsIpv4 ? new ipaddr.IPv4(address.toByteArray().slice(-4)) : address;
}

/** The names and ranges of Express's `trust proxy`. */
const PRESETS: Map<string, string[]> = new Map([
  ['loopback', ['127.0.0.0/8', '::1']],
  ['linklocal', ['169.254.0.0/16', 'fe80::/10']],
  ['uniquelocal', ['10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', 'fc00::/7']],
]);

/** Reads a preset, `10.0.0.1`, `10.0.0.0/8`, `10.0.0.0/255.0.0.0` or their IPv6 forms. Throws on anything else. */
export function parseRanges(text: string): Range[] {
  return (PRESETS.get(text) ?? [text]).map(parseRange);
}

function prefixOfNetmask(text: string, host: string, netmask: string): number {
  const bits =
    isIP(host) === 4 && isIP(netmask) === 4 ? ipaddr.IPv4.parse(netmask).prefixLengthFromSubnetMask() : null;
  if (bits === null) throw new TypeError(`The trusted proxy "${text}" has no valid netmask.`);
  return bits;
}

function parseRange(text: string): Range {
  const [, host = '', length, netmask] = /^([^/]+)(?:\/(?:(\d{1,3})|([\d.]+)))?$/.exec(text) ?? [];
  const address = isIP(host) ? parseAddress(host) : undefined;
  if (!address)
    throw new TypeError(
      `The trusted proxy "${text}" is not an IP address or a CIDR range, nor one of ${[...PRESETS.keys()].join(', ')}.`,
    );
  const prefix = netmask === undefined ? length : prefixOfNetmask(text, host, netmask);

  const width = address.kind() === 'ipv4' ? 32 : 128;
  const unwrapped = width === 32 && isIP(host) === 6;
  const bits = prefix === undefined ? width : Number(prefix) - (unwrapped ? IPV4_PREFIX_BITS : 0);
  if (bits > width) throw new TypeError(`The trusted proxy "${text}" has too long a prefix.`);
  if (bits < 1) throw new TypeError(`The trusted proxy "${text}" would let every client choose its address.`);
  return [address, bits];
}

export function inRanges(address: Address, ranges: readonly Range[]): boolean {
  return ranges.some(([base, bits]) => base.kind() === address.kind() && address.match(base, bits));
}
