import ipaddr from 'ipaddr.js';

const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR('2000::/3');
// Azure's machines reach their host at this address, which looks like a public one.
const AZURE_HOST = '168.63.129.16';

/** Every special range is refused, and so is each IPv6 form that wraps an IPv4 address. */
export function isPublicAddress(text: string): boolean {
  if (!ipaddr.isValid(text) || text === AZURE_HOST) return false;
  const address = ipaddr.parse(text);
  return address.range() === 'unicast' && (!(address instanceof ipaddr.IPv6) || address.match(GLOBAL_IPV6));
}

/** Whether the operator has named this URL's host, for every port or for this one. */
export function isAllowedHost({ hostname, port, protocol }: URL, allowedHosts: string[]): boolean {
  const usedPort = port || (protocol === 'https:' ? '443' : '80');
  return allowedHosts.includes(hostname) || allowedHosts.includes(`${hostname}:${usedPort}`);
}
