import type { Scope } from '../../db/scope.ts';
import type { Link } from '../../generated/prisma/client.ts';

export async function markOpened({ db }: Scope, { id, tokenHash, firstOpenedAt }: Link): Promise<void> {
  const now = new Date();
  await db.link.updateMany({
    where: { id, tokenHash },
    data: { firstOpenedAt: firstOpenedAt ?? now, lastOpenedAt: now },
  });
}
