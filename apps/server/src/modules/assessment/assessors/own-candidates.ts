import type { Prisma } from '../../../generated/prisma/client.ts';
import type { Scope } from '../../../platform/db/scope.ts';

/** A filter for the candidates whom an assessor is there to observe. */
export async function ownCandidates(
  _scope: Scope,
  { engagementId }: { id: string; engagementId: string },
): Promise<Prisma.CandidateWhereInput> {
  return { engagementId };
}
