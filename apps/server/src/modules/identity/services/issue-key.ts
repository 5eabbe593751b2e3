import { formatCredential } from '@postern/contract/service-credential';
import type { IssuedCredential } from '@postern/contract/services';
import { createServiceKeyPair } from '@postern/guards';
import type { Scope } from '../../../platform/db/scope.ts';

/** The private half exists only in the answer. */
export async function issueKey({ db, workspaceId }: Scope, serviceId: string): Promise<IssuedCredential> {
  const { publicKey, privateKey } = createServiceKeyPair();
  const key = await db.serviceKey.create({ data: { workspaceId, serviceId, publicKey } });
  return { id: serviceId, credential: formatCredential({ serviceId, keyId: key.id, publicKey, privateKey }) };
}
