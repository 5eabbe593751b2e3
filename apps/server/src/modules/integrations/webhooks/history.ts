import type { InstallationScope, Scope } from '../../../platform/db/scope.ts';
import { defineQuery } from '../../../platform/db/shared-query.ts';

const HISTORY = defineQuery<never, { id: string }>(
  'history-id',
  [],
  `SELECT record->>'id' AS id FROM "DatabaseHistory"`,
);

/** Differs in a copy of the database, however that was made. A webhook sends only in the history that switched it on. */
export async function currentHistoryId({ ask }: Scope | InstallationScope): Promise<string> {
  const [found] = await ask(HISTORY, {});
  if (!found) throw new Error('The database has no history');
  return found.id;
}
