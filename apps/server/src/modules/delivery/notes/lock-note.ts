import type { Note } from '../../../generated/prisma/client.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { lockEngagement } from '../../engagements/index.ts';

/** A change to a note may change reports too, so it takes their lock: the engagement's. */
export async function lockNote(scope: Scope, id: string): Promise<Note> {
  const read = (): Promise<Note> => scope.db.note.findUniqueOrThrow({ where: { id } });
  await lockEngagement(scope, (await read()).engagementId);
  return read();
}
