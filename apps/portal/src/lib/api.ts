import type { PortalRouter } from '@postern/server/router';
import { QueryClient } from '@tanstack/react-query';
import { httpBatchLink, type TRPCClient } from '@trpc/client';
import { createTRPCReact } from '@trpc/react-query';
import { errorData } from './failure.ts';

export const trpc = createTRPCReact<PortalRouter>();

// Every call counts against the visitor's 60 a minute, so nothing is retried or refreshed behind their back
// more than once a minute. Without a connection a call fails, and the page says so.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      retry: false,
      retryOnMount: false,
      staleTime: 60_000,
      networkMode: 'always',
      refetchOnReconnect: true,
    },
    mutations: { networkMode: 'always' },
  },
});

/** For a call whose page stays on screen: where colleagues have used up the minute, it waits its turn. */
export const WHEN_THERE_IS_ROOM = {
  retry: (failures: number, error: Error): boolean => failures < 5 && errorData(error)?.httpStatus === 429,
  retryDelay: (_failures: number, error: Error): number => errorData(error)?.retryAfterMs ?? 5000,
};

export function bearer(token: string | undefined): Record<string, string> {
  return token ? { authorization: `Bearer ${token}` } : {};
}

export function createPortalClient(token: () => string | undefined): TRPCClient<PortalRouter> {
  return trpc.createClient({
    links: [httpBatchLink({ url: '/portal/trpc', maxItems: 20, headers: () => bearer(token()) })],
  });
}
