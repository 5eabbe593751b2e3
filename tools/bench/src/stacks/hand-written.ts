import { hashToken } from '@postern/guards';
import { type AnyTRPCProcedure, TRPCError } from '@trpc/server';
import { parse } from 'cookie';
import { bareProcedure, type Database } from '../postern.ts';
import { openFlexibleLimiter, refuseOverLimit } from './flexible-limit.ts';
import { handler, input, SESSION_COOKIE } from './procedure.ts';

const SESSION_AND_LEVEL = `SELECT s."userId", (
    SELECT max(p.level)::text FROM "Candidate" c JOIN "Permission" p ON p."workspaceId" = c."workspaceId"
    WHERE c.id = $2 AND p."userId" = s."userId" AND p."entityId" IN (c."workspaceId", c."engagementId", c.id)
  ) AS level
  FROM "Session" s JOIN "User" u ON u.id = s."userId"
  WHERE s."tokenHash" = $1 AND s."expiresAt" > now() AND u."disabledAt" IS NULL`;

/** The same decision as a careful team would write it: one middleware, and one prepared statement for both look-ups. */
export async function handWrittenProcedure(database: Database, redisUrl: string): Promise<AnyTRPCProcedure> {
  const { limiter } = await openFlexibleLimiter(redisUrl);
  return bareProcedure
    .input(input)
    .use(async ({ ctx, input: { candidateId }, next }) => {
      const tokenHash = hashToken(parse(ctx.http.request.headers.cookie ?? '')[SESSION_COOKIE] ?? '');
      type Row = { userId: string; level: string | null };
      const [caller] = await database.query<Row>(SESSION_AND_LEVEL, [tokenHash, candidateId], 'hand-written');
      if (!caller) throw new TRPCError({ code: 'UNAUTHORIZED' });
      await limiter.consume(caller.userId).catch(refuseOverLimit);
      if (!caller.level) throw new TRPCError({ code: 'FORBIDDEN' });
      return next({ ctx: caller });
    })
    .query(handler);
}
