import { type AnyTRPCProcedure, TRPCError } from '@trpc/server';
import { type BetterAuthOptions, betterAuth } from 'better-auth';
import { isAPIError } from 'better-auth/api';
import { fromNodeHeaders } from 'better-auth/node';
import { organization } from 'better-auth/plugins';
import pg from 'pg';
import { bareProcedure } from '../postern.ts';
import { openFlexibleLimiter, refuseOverLimit } from './flexible-limit.ts';
import { handler, input } from './procedure.ts';

export const BETTER_AUTH_SECRET = 'made-up-4f9c1e7a2b8d6053-for-a-benchmark-Qx7Zk2';
export const BETTER_AUTH_COOKIE = 'better-auth.session_token';

const PLUGINS = [organization()];

/** Its cookie cache stays off, as it is by default: with it, a revoked session would go on working. */
export function betterAuthOptions(database: pg.Pool): BetterAuthOptions & { plugins: typeof PLUGINS } {
  return {
    database,
    secret: BETTER_AUTH_SECRET,
    baseURL: 'http://127.0.0.1',
    plugins: PLUGINS,
    advanced: { database: { joins: true } },
    telemetry: { enabled: false },
  };
}

function refuse(error: unknown): never {
  if (!isAPIError(error) || error.statusCode >= 500) throw error;
  throw new TRPCError({ code: error.body?.code?.includes('NOT_A_MEMBER') ? 'FORBIDDEN' : 'UNAUTHORIZED' });
}

/** `hasPermission` checks the session too. The limit counts by cookie, which spares a `getSession` for the user's id. */
export async function betterAuthProcedure(databaseUrl: string, redisUrl: string): Promise<AnyTRPCProcedure> {
  const { limiter } = await openFlexibleLimiter(redisUrl);
  const { api } = betterAuth(betterAuthOptions(new pg.Pool({ connectionString: databaseUrl })));
  return bareProcedure
    .input(input)
    .use(async ({ ctx, input: { workspaceId }, next }) => {
      const headers = fromNodeHeaders(ctx.http.request.headers);
      const { success } = await api
        .hasPermission({
          headers,
          body: { organizationId: workspaceId, permissions: { member: ['create'] } },
        })
        .catch(refuse);
      if (!success) throw new TRPCError({ code: 'FORBIDDEN' });
      await limiter.consume(headers.get('cookie') ?? '').catch(refuseOverLimit);
      return next();
    })
    .query(handler);
}
