import type { Prisma } from '../../generated/prisma/client.ts';

/** Who belongs to a workspace, and so can be given further levels without an invitation. */
export function memberOf(workspaceId: string): Prisma.UserWhereInput {
  return { OR: [{ permissions: { some: { workspaceId } } }, { service: { workspaceId } }] };
}
