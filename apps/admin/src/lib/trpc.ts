import type { AdminRouter } from '@postern/server/router';
import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { httpLink } from '@trpc/client';
import { createTRPCReact } from '@trpc/react-query';
import type { inferRouterInputs, inferRouterOutputs } from '@trpc/server';
import { errorData } from './errors.ts';
import { pageUserHeaders } from './page-user.ts';
import { handleSessionEnd } from './session-end.ts';

export type Inputs = inferRouterInputs<AdminRouter>;
export type Outputs = inferRouterOutputs<AdminRouter>;

export const trpc = createTRPCReact<AdminRouter>();

// Unbatched: a slow call holds up no other, and those allowed during maintenance are not refused with the rest.
export const trpcClient = trpc.createClient({
  links: [httpLink({ url: '/admin/trpc', headers: pageUserHeaders })],
});

/** Mutation options that leave the loaded data alone: for autosave, or when the page is about to be left. */
export const NO_REFRESH = { meta: { refresh: false } } as const;

export function leaveIfSignedOut(error: unknown): void {
  if (errorData(error)?.reason === 'unauthenticated') handleSessionEnd();
}

/** Loads again all that is on screen. */
export async function refresh(): Promise<void> {
  // Invalidating alone lets a first load that began before the change deliver its old answer.
  await queryClient.cancelQueries({ type: 'active' });
  await queryClient.invalidateQueries();
}

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: leaveIfSignedOut }),
  mutationCache: new MutationCache({
    onError: leaveIfSignedOut,
    // Reloading all that is on screen costs a few small requests, and no screen can forget to.
    onSuccess: (_data, _input, _context, mutation) =>
      mutation.meta?.refresh === false ? undefined : refresh(),
  }),
  defaultOptions: {
    queries: { networkMode: 'always', retry: (failures, error) => failures < 2 && !errorData(error) },
    // Answers can hold secrets, so none is kept.
    mutations: { networkMode: 'always', gcTime: 0 },
  },
});

/** Options for reading what a layout above has loaded already. */
export const ALREADY_LOADED = { refetchOnMount: false } as const;
