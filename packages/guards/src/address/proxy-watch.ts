import { emit, type GuardEventHook } from '../events.ts';
import { parseAddress } from './parse-address.ts';

const CLIENTS_BEFORE_WARNING = 10;
const MAX_WATCHED_HOPS = 1000;

/** Notes that an untrusted hop claims to forward for a client. */
export type ProxyWatch = (hop: string, claimedClient: string) => void;

/** Warns once, when many clients arrive through one hop that is not trusted, and so share its limits. */
export function createProxyWatch(onEvent: GuardEventHook | undefined): ProxyWatch {
  const clientsByHop = new Map<string, Set<string>>();
  let warned = false;

  return (hop, claimedClient) => {
    const client = warned ? undefined : parseAddress(claimedClient);
    if (!client) return;
    if (clientsByHop.size >= MAX_WATCHED_HOPS && !clientsByHop.has(hop)) clientsByHop.clear();
    const clients = (clientsByHop.get(hop) ?? new Set()).add(client.toString());
    clientsByHop.set(hop, clients);
    if (clients.size < CLIENTS_BEFORE_WARNING) return;

    warned = true;
    clientsByHop.clear();
    const message =
      `Many clients arrive through ${hop}, which is not a trusted proxy, so they all share one rate limit. ` +
      'If it is your proxy or CDN, add it to TRUSTED_PROXIES (the trustedProxies option).';
    emit(onEvent, { type: 'unlisted_proxy', hop, message });
  };
}
