import { API_KEY_PREFIX } from '@postern/contract/service-credential';
import {
  type CreateApiKeyInput,
  type IssuedApiKey,
  MAX_API_KEYS,
  serviceFailures,
} from '@postern/contract/services';
import { createApiKey } from '@postern/guards/api-key';
import type { Caller } from '../../../platform/access/find-session.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { InstallationScope, Scope } from '../../../platform/db/scope.ts';
import { defineQuery, defineStatement } from '../../../platform/db/shared-query.ts';
import { Refusal } from '../../../platform/refusal.ts';

const DAY_MS = 86_400_000;

const FIND = defineQuery<'keyHash', { serviceId: string; isNoted: boolean | null }>(
  'api-key',
  ['keyHash'],
  `SELECT "serviceId", "lastUsedAt" > now() - interval '1 minute' AS "isNoted" FROM "ApiKey"
   WHERE "keyHash" = asked."keyHash" AND "expiresAt" > now()`,
);
const NOTE_USE = defineStatement<'keyHash', object>(
  'api-key-used',
  ['keyHash'],
  `UPDATE "ApiKey" k SET "lastUsedAt" = now() FROM asked WHERE k."keyHash" = asked."keyHash" RETURNING asked.position`,
);

/** Notes a key's use once a minute at most. */
export async function findKeyHolder({ ask }: InstallationScope, keyHash: string): Promise<Caller | null> {
  const [found] = await ask(FIND, { keyHash });
  if (!found) return null;
  // A full disk must not keep a service from reading.
  if (!found.isNoted) await ask(NOTE_USE, { keyHash }).catch(() => []);
  return { id: found.serviceId, isOwner: false };
}

/** The key exists only in the answer. */
export function addApiKey(scope: Scope, { serviceId, days }: CreateApiKeyInput): Promise<IssuedApiKey> {
  return scope.transact(async (scope) => {
    const { db, workspaceId } = scope;
    await scope.lock('Service', { id: serviceId });
    if ((await db.apiKey.count({ where: { serviceId, expiresAt: { gt: new Date() } } })) >= MAX_API_KEYS)
      throw new Refusal(serviceFailures.too_many_api_keys);
    const { key, keyHash } = createApiKey(API_KEY_PREFIX);
    const expiresAt = new Date(Date.now() + days * DAY_MS);
    const { id } = await db.apiKey.create({
      data: { workspaceId, serviceId, keyHash, ending: key.slice(-4), expiresAt },
    });
    await recordAudit(scope, 'service.key_created', serviceId, { apiKeyId: id });
    return { id, key, expiresAt };
  });
}

export function revokeApiKey(scope: Scope, apiKeyId: string): Promise<void> {
  return scope.transact(async (scope) => {
    const { serviceId } = await scope.db.apiKey.delete({ where: { id: apiKeyId } });
    await recordAudit(scope, 'service.key_revoked', serviceId, { apiKeyId });
  });
}
