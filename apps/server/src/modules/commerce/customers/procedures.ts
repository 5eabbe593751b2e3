import type { SignInBlock } from '@postern/contract/accounts';
import { anyUser, authed, hashToken, publicBecause, readBearer } from '@postern/guards';
import type { CustomerSession, CustomerSessionStatus } from '../../../generated/prisma/client.ts';
import { MINUTE_MS, perAddress } from '../../../platform/access/limits.ts';
import type { Context } from '../../../platform/context.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { bareProcedure } from '../../../platform/procedures.ts';
import { installationOf, workspaceOf } from '../../../platform/unbound.ts';
import { liftAddressBlock } from './lift-block.ts';
import { listBlocks } from './sign-in-blocks.ts';

interface SignedInCustomer {
  /** Its id is the whole UID, by which limits count. */
  user: { id: string };
  credential: { kind: 'customer session'; session: CustomerSession };
}

const customerLimit = perAddress({ name: 'customer', limit: 240, windowMs: MINUTE_MS });

async function findCustomer(
  ctx: Context,
  statuses: CustomerSessionStatus[],
): Promise<SignedInCustomer | null> {
  const token = readBearer(ctx.request.headers);
  if (!token) return null;
  const session = await installationOf(ctx.services, null).db.customerSession.findUnique({
    where: {
      tokenHash: hashToken(token),
      status: { in: statuses },
      expiresAt: { gt: new Date() },
      account: { status: 'active' },
    },
  });
  return session && { user: { id: session.uid }, credential: { kind: 'customer session', session } };
}

// The return type is tRPC's builder, which can only be inferred.
const withSession = (...statuses: CustomerSessionStatus[]) =>
  bareProcedure
    .use(customerLimit)
    .use(
      authed({
        authenticators: [
          { kind: 'customer session', authenticate: (ctx: Context) => findCustomer(ctx, statuses) },
        ],
      }),
    )
    .use(anyUser("concerns only the customer's own account"))
    .use(({ ctx, next }) => {
      const { session } = ctx.credential;
      return next({
        ctx: { session, scope: workspaceOf(ctx.services, session.workspaceId, null) },
      });
    });

export const customerProcedure = withSession('active');

/** Also for a session that a purchase has consumed, which must still get what it paid for. */
export const receiptProcedure = withSession('active', 'consumed');

export const customerSignInProcedure = bareProcedure
  .use(perAddress({ name: 'customer-sign-in', limit: 20, windowMs: MINUTE_MS }))
  .use(publicBecause('is a way for customers to sign in'))
  .use(({ ctx, next }) => next({ ctx: { installation: installationOf(ctx.services, null) } }));

/** An address is counted across workspaces, so these two reach past the caller's. Handlers get nothing more. */
export function blocksOf({ services, scope }: Context & { scope: Scope }): {
  list(): Promise<SignInBlock[]>;
  liftAddress(address: string): Promise<number>;
} {
  const installation = installationOf(services, scope.actorId);
  return {
    list: () => listBlocks(installation, scope.workspaceId),
    liftAddress: (address) => liftAddressBlock(installation, address, scope.workspaceId),
  };
}
