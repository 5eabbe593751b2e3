import { z } from 'zod';
import { email, token } from './common.ts';
import { defineFailures } from './errors.ts';

/** The page to which the provider sends people back. */
export const SSO_RETURN_PATH = '/admin/sso';

export const domain = z
  .string()
  .trim()
  .toLowerCase()
  .max(253)
  .regex(/^(?:[\p{L}\p{N}-]+\.)+[\p{L}\p{N}-]+$/u, 'Must be a domain such as example.com');

/** `name` is null if the provider has none of its own. */
export const ssoStatus = z.object({ isOn: z.boolean(), name: z.string().nullable() });
export const startSsoInput = z.object({
  /** Saves them typing it at the provider. */
  email: email.optional(),
  /** Asks the provider to check who they are even if it remembers. */
  afresh: z.boolean().optional(),
});
export const ssoStarted = z.object({ url: z.string() });
export const finishSsoInput = z.object({
  /** The query with which the provider sent the browser back. */
  query: z.string().max(8192),
  invitation: token.optional(),
});
/** `workspaceId` is that of the invitation. */
export const ssoFinished = z.object({ workspaceId: z.string().nullable(), needsSecondFactor: z.boolean() });

export const ssoDomainRef = z.object({ domain });
export const ssoSettings = z.object({
  issuer: z.string().nullable(),
  redirectUri: z.string(),
  /** `users` counts the enabled users there, and `linked` those of them who have used single sign-on. */
  required: z.array(z.object({ domain: z.string(), users: z.int(), linked: z.int() })),
});

export const ssoFailures = defineFailures({
  sso_required: ['FORBIDDEN', 'This address signs in with single sign-on only.'],
  sso_off: ['CONFLICT', 'Single sign-on is not set up on this server.'],
  sso_unavailable: ['SERVICE_UNAVAILABLE', 'The sign-in provider is not answering. Try again shortly.'],
  sso_expired: ['BAD_REQUEST', 'This sign-in took too long, or was started elsewhere. Try again.'],
  sso_declined: ['FORBIDDEN', 'The sign-in was cancelled, or the provider does not admit you to Postern.'],
  sso_failed: [
    'BAD_REQUEST',
    "The provider's answer was not accepted. If that happens again, the server's log says why.",
  ],
  sso_unverified: [
    'FORBIDDEN',
    'The provider has not verified your e-mail address. Verify it there, or ask your IT.',
  ],
  sso_no_account: [
    'FORBIDDEN',
    'Your address has no account here. Ask an admin for an invitation, and open its link.',
  ],
  sso_other_identity: [
    'FORBIDDEN',
    'Your address belongs to another account of this provider here. Ask whoever runs Postern.',
  ],
  sso_disabled: ['FORBIDDEN', 'Your account here is disabled.'],
  sso_try_first: [
    'CONFLICT',
    'This would apply to you too. Sign in with single sign-on first, to be sure that it works.',
  ],
});

export type StartSsoInput = z.infer<typeof startSsoInput>;
export type SsoSettings = z.infer<typeof ssoSettings>;
