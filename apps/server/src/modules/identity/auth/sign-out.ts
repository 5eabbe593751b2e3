import type { ServiceCredential, SessionCredential } from '@postern/guards';
import type { ApiKeyCredential } from '@postern/guards/api-key';
import type { FirebaseCredential } from '@postern/guards/firebase';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import { endFirebaseSessions } from '../firebase/firebase-sessions.ts';

type Credential = SessionCredential | ServiceCredential | ApiKeyCredential | FirebaseCredential;

export async function signOut(
  scope: InstallationScope,
  userId: string,
  credential: Credential,
): Promise<void> {
  if (credential.kind === 'service' || credential.kind === 'apiKey') return;
  await scope.transact(async (scope) => {
    if (credential.kind === 'firebase') await endFirebaseSessions(scope, userId);
    else await scope.db.session.deleteMany({ where: { tokenHash: credential.tokenHash } });
    await recordAudit(scope, 'user.signed_out', userId);
  });
}
