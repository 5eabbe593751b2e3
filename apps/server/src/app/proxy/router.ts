import { z } from 'zod';
import { ownerProcedure } from '../../modules/identity/index.ts';

export const proxyRouter = {
  /** The hop that pools this replica's clients into one limit, if there is one. */
  unlisted: ownerProcedure
    .output(z.object({ hop: z.string().nullable() }))
    .query(({ ctx }) => ({ hop: ctx.services.unlistedProxy.hop })),
};
