import { IDEMPOTENCY_HEADER } from '@postern/contract/idempotency';
import type { AdminRouter } from '@postern/server/router';
import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { httpLink, type Operation, type TRPCLink } from '@trpc/client';
import { createTRPCReact } from '@trpc/react-query';
import type { inferRouterInputs, inferRouterOutputs } from '@trpc/server';
import { observable, observableToPromise } from '@trpc/server/observable';
import { attendanceHeaders } from './attendance.ts';
import { noteAction } from './double-click.ts';
import { errorData } from './errors.ts';
import { offlineLink } from './offline/offline-link.ts';
import { pageUserHeaders } from './page-user.ts';
import { forgetAllBut, newKey, sendOnce } from './send-once.ts';
import { handleSessionEnd } from './session-end.ts';

export type Inputs = inferRouterInputs<AdminRouter>;
export type Outputs = inferRouterOutputs<AdminRouter>;

export const trpc = createTRPCReact<AdminRouter>();

/** Call options for saving that runs by itself and has its own way of trying again. */
export const IN_BACKGROUND = { context: { inBackground: true } } as const;

/** Call options for a mutation that only reads. Without a key, the server does not store its answer. */
export const CHANGES_NOTHING = { context: { changesNothing: true } } as const;

const sendOnceLink: TRPCLink<AdminRouter> =
  () =>
  ({ op, next }) => {
    if (op.type !== 'mutation' || op.context.changesNothing) return next(op);
    const withKey = (key: string): Operation => ({ ...op, context: { key } });
    if (op.context.inBackground) return next(withKey(newKey()));
    const change = JSON.stringify([op.path, op.input]);
    noteAction();
    forgetAllBut(change);
    return observable((observer) => {
      sendOnce(change, (key) => observableToPromise(next(withKey(key)))).then((answer) => {
        observer.next(answer);
        observer.complete();
      }, observer.error);
    });
  };

function headers({ op: { context } }: { op: Operation }): Record<string, string> {
  return {
    ...pageUserHeaders(),
    ...attendanceHeaders(),
    ...(typeof context.key === 'string' && { [IDEMPOTENCY_HEADER]: context.key }),
  };
}

// Unbatched: each change has a key of its own, a slow call holds up no other, and those allowed during
// maintenance are not refused with the rest.
export const trpcClient = trpc.createClient({
  links: [offlineLink, sendOnceLink, httpLink({ url: '/admin/trpc', headers })],
});

/** Mutation options that leave the loaded data alone after a success, for when the page is about to be left. */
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

/** A refusal often means that the screen is out of date, and a change without an answer may have been made. */
export function recoverFrom(error: unknown): void {
  leaveIfSignedOut(error);
  if (errorData(error)?.httpStatus !== 401) void refresh();
}

const UNREACHABLE_RETRY_MS = 5000;

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: leaveIfSignedOut }),
  mutationCache: new MutationCache({
    onError: recoverFrom,
    // Reloading all that is on screen costs a few small requests, and no screen can forget to.
    onSuccess: (_data, _input, _context, mutation) =>
      mutation.meta?.refresh === false ? undefined : refresh(),
  }),
  defaultOptions: {
    queries: {
      networkMode: 'always',
      retry: (failures, error) => failures < 2 && !errorData(error),
      refetchInterval: ({ state: { error } }) => (error && !errorData(error) ? UNREACHABLE_RETRY_MS : false),
    },
    // Answers can hold secrets, so none is kept.
    mutations: { networkMode: 'always', gcTime: 0 },
  },
});

/** Options for reading what a layout above has loaded already. */
export const ALREADY_LOADED = { refetchOnMount: false } as const;
