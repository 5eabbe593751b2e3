import { factorFailures } from '@postern/contract/factors';
import { setStaffCookie } from '../../../platform/access/session-cookie.ts';
import type { Context } from '../../../platform/context.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { Started } from './start-session.ts';

/** Sets the cookie. Half a sign-in is answered as a refusal, so that no program takes it for a whole one. */
export function admit(ctx: Context, { sessionToken, isPending }: Started): void {
  setStaffCookie(ctx, sessionToken);
  if (isPending) throw new Refusal(factorFailures.second_factor_required);
}
