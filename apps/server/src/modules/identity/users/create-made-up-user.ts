import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';

/** For sample data. With neither an address nor a password, nobody can sign in as this user. */
export async function createMadeUpUser(scope: InstallationScope, name: string): Promise<string> {
  const { id } = await scope.db.user.create({ data: { name } });
  await recordAudit(scope, 'user.created', id, { isOwner: false });
  return id;
}
