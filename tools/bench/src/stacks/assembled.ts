import { hashToken } from '@postern/guards';
import { type AnyTRPCProcedure, TRPCError } from '@trpc/server';
import { parse } from 'cookie';
import { bareProcedure, type Database } from '../postern.ts';
import { openFlexibleLimiter, refuseOverLimit } from './flexible-limit.ts';
import { handler, input, SESSION_COOKIE } from './procedure.ts';

/** The same decision from the usual parts: one SQL statement for the session, and one for the permission. */
export async function assembledProcedure({ prisma }: Database, redisUrl: string): Promise<AnyTRPCProcedure> {
  const { limiter } = await openFlexibleLimiter(redisUrl);
  return bareProcedure
    .input(input)
    .use(async ({ ctx, input: { candidateId }, next }) => {
      const tokenHash = hashToken(parse(ctx.http.request.headers.cookie ?? '')[SESSION_COOKIE] ?? '');
      const session = await prisma.session.findUnique({
        where: { tokenHash, expiresAt: { gt: new Date() }, user: { disabledAt: null } },
        select: { userId: true },
      });
      if (!session) throw new TRPCError({ code: 'UNAUTHORIZED' });
      await limiter.consume(session.userId).catch(refuseOverLimit);

      const holdsCandidate = { candidates: { some: { id: candidateId } } };
      const permission = await prisma.permission.findFirst({
        where: {
          userId: session.userId,
          workspace: { engagements: { some: holdsCandidate } },
          OR: [
            { entityType: 'workspace' },
            { entityType: 'engagement', engagement: holdsCandidate },
            { entityId: candidateId },
          ],
        },
        select: { level: true },
      });
      if (!permission) throw new TRPCError({ code: 'FORBIDDEN' });
      return next({ ctx: session });
    })
    .query(handler);
}
