import { serialize } from 'cookie';
import type { Context } from '../context.ts';

export const SESSION_SECONDS: number = 8 * 60 * 60;

function isSecure({ services }: Pick<Context, 'services'>): boolean {
  return services.publicUrl.startsWith('https:');
}

export function sessionCookieName(ctx: Pick<Context, 'services'>): string {
  return isSecure(ctx) ? '__Secure-postern_session' : 'postern_session';
}

/** Sets a cookie that only the dashboard's own requests carry. Null clears it. */
export function setStaffCookie(
  ctx: Context,
  value: string | null,
  name: string = sessionCookieName(ctx),
): void {
  const cookie = serialize(name, value ?? '', {
    httpOnly: true,
    sameSite: 'strict',
    path: '/admin',
    secure: isSecure(ctx),
    maxAge: value === null ? 0 : SESSION_SECONDS,
  });
  ctx.request.setHeader('set-cookie', cookie);
}
