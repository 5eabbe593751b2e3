import { MantineProvider } from '@mantine/core';
import { Notifications } from '@mantine/notifications';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRouter, RouterProvider } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { routeTree } from '../generated/route-tree.ts';
import { Loading, NotFound, PageCrashed } from '../kit/states.tsx';
import { addFailureTexts } from '../lib/errors.ts';
import { queryClient, trpc, trpcClient } from '../lib/trpc.ts';
import { cssVariables, theme } from '../shell/theme.ts';

const router = createRouter({
  routeTree,
  basepath: '/admin',
  defaultPreload: 'intent',
  scrollRestoration: true,
  // One candidate's drafts and rows must never show under another's name.
  defaultRemountDeps: ({ params }) => params,
  defaultPendingComponent: Loading,
  defaultNotFoundComponent: NotFound,
  defaultErrorComponent: PageCrashed,
});

for (const { options } of Object.values(router.routesById)) addFailureTexts(options.staticData?.failures);

declare module '@tanstack/react-router' {
  interface Register {
    router: typeof router;
  }
}

export function App(): ReactNode {
  return (
    <trpc.Provider client={trpcClient} queryClient={queryClient}>
      <QueryClientProvider client={queryClient}>
        <MantineProvider theme={theme} cssVariablesResolver={cssVariables} forceColorScheme="light">
          <Notifications position="bottom-right" limit={3} />
          <RouterProvider router={router} />
        </MantineProvider>
      </QueryClientProvider>
    </trpc.Provider>
  );
}
