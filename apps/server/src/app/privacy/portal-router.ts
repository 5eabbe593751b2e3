import { workspaceRef } from '@postern/contract/common';
import { privacyStatement } from '@postern/contract/privacy';
import { publicBecause } from '@postern/guards';
import { publicProcedure } from '../../platform/procedures.ts';
import { readStatement } from './read-statement.ts';

export const portalPrivacyRouter = {
  statement: publicProcedure
    .use(publicBecause('a privacy notice must be readable without a link'))
    .input(workspaceRef)
    .output(privacyStatement.nullable())
    .query(({ ctx, input }) => readStatement(ctx.installation, input.workspaceId)),
};
