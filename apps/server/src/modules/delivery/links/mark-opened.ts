import type { Link } from '../../../generated/prisma/client.ts';
import type { Scope } from '../../../platform/db/scope.ts';

export async function markOpened({ db }: Scope, { id, tokenHash, firstOpenedAt }: Link): Promise<void> {
  const now = new Date();
  await db.link.updateMany({
    where: { id, tokenHash },
    data: { firstOpenedAt: firstOpenedAt ?? now, lastOpenedAt: now },
  });
}
