import { createBatcher, type ServiceKey } from '@postern/guards';
import type { Sql } from '../db/database.ts';
import { isOutage } from '../db/errors.ts';
import type { Caller } from './find-session.ts';

export type FindServiceKey = (keyId: string) => Promise<ServiceKey<Caller> | null>;

const QUERY = `SELECT id, "serviceId", "publicKey" FROM "ServiceKey"
  WHERE id = ANY($1::text[]) AND ("expiresAt" IS NULL OR "expiresAt" > now())`;

export function createServiceKeyFinder(database: Sql): FindServiceKey {
  async function load(keyIds: string[]): Promise<(ServiceKey<Caller> | null)[]> {
    type Row = { id: string; serviceId: string; publicKey: string };
    const rows = await database.query<Row>(QUERY, [keyIds], 'service-key');
    const keys = new Map(
      rows.map(({ id, serviceId, publicKey }) => [
        id,
        { publicKey, issuer: serviceId, user: { id: serviceId, isOwner: false } },
      ]),
    );
    return keyIds.map((keyId) => keys.get(keyId) ?? null);
  }
  return createBatcher(load, { isOutage });
}
