import type { Session } from '../../../generated/prisma/client.ts';
import { setStaffCookie } from '../../../platform/access/session-cookie.ts';
import type { Context } from '../../../platform/context.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import { browserOf } from '../auth/browser.ts';
import { adoptFirebaseSession, type Passed } from './with-session.ts';

export function withCookie<Result extends Passed>(ctx: Context, result: Result): Result {
  if (result.sessionToken) setStaffCookie(ctx, result.sessionToken);
  return result;
}

export async function sessionToEnrol(
  ctx: Context & { installation: InstallationScope; user: { id: string }; session: Session | null },
): Promise<Session> {
  if (ctx.session) return ctx.session;
  return withCookie(ctx, await adoptFirebaseSession(ctx.installation, ctx.user.id, browserOf(ctx).device))
    .session;
}
