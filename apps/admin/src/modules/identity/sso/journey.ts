import { z } from 'zod';

const KEY = 'postern-sso';

/** On it, a window that was opened to sign in tells the page behind that it has. */
export const SSO_CHANNEL = 'postern-sso';

const journey = z.object({
  /** The page that the user left for the provider. */
  from: z.string().startsWith('/admin/'),
  invitation: z.string().optional(),
  /** Set if that page waits in another window. */
  windowId: z.string().optional(),
});

export type Journey = z.infer<typeof journey>;

/** It stays in this tab, so an invitation's token never reaches the provider. */
export function rememberJourney(begun: Journey): void {
  sessionStorage.setItem(KEY, JSON.stringify(begun));
}

export function recallJourney(): Journey {
  return (
    journey.safeParse(JSON.parse(sessionStorage.getItem(KEY) ?? 'null')).data ?? { from: '/admin/sign-in' }
  );
}

export function forgetJourney(): void {
  sessionStorage.removeItem(KEY);
}
