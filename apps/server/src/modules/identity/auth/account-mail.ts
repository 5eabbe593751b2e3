import type { InstallationScope } from '../../../platform/db/scope.ts';
import type { Mailer } from '../../../platform/mail/mailer.ts';

/** Never an address that a workspace's admin chooses, since a bounce would bring them the link. */
export async function senderAddress({ db }: InstallationScope, mailer: Mailer): Promise<string> {
  if (mailer.defaultSender) return mailer.defaultSender;
  const owner = await db.user.findFirst({ where: { isOwner: true, disabledAt: null }, orderBy: { id: 'asc' } });
  return owner?.email ?? '';
}
