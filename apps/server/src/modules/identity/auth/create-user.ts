import { hashPassword } from '../../../platform/access/passwords.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';

export interface NewUser {
  name: string;
  email: string;
  password: string;
  isOwner?: boolean;
}

export async function createUser(scope: InstallationScope, user: NewUser): Promise<string> {
  const { name, email, isOwner = false } = user;
  const passwordHash = await hashPassword(user.password);
  return scope.transact(async (scope) => {
    const { id } = await scope.db.user.create({ data: { name, email, passwordHash, isOwner } });
    await recordAudit(scope, 'user.created', id, { isOwner });
    return id;
  });
}
