import { z } from 'zod';
import type { InstallationScope, Scope } from '../../../platform/db/scope.ts';
import { lockFeed } from './publish-events.ts';

const places = z.record(z.string(), z.string());

/** For each type, the place of the last event that has been deleted. */
export async function readPurged({ db }: Scope): Promise<Record<string, string>> {
  return places.parse((await db.eventFeed.findFirst())?.purgedThrough ?? {});
}

/** Notes how far it got, so that a cursor from before is refused, and does not pass over events in silence. */
export async function purgeEvents(installation: InstallationScope, createdAt: { lt: Date }): Promise<void> {
  const where = { createdAt, sequence: { not: null } };
  for (const { workspaceId } of await installation.db.event.groupBy({ by: ['workspaceId'], where })) {
    await installation.within(workspaceId).transact(async (scope) => {
      await lockFeed(scope);
      const purgedThrough = await readPurged(scope);
      for (const { type, _max } of await scope.db.event.groupBy({
        by: ['type'],
        where,
        _max: { sequence: true },
      })) {
        const last = _max.sequence ?? 0n;
        if (last > BigInt(purgedThrough[type] ?? 0)) purgedThrough[type] = String(last);
      }
      await scope.db.eventFeed.updateMany({ data: { purgedThrough } });
      await scope.db.event.deleteMany({ where });
    });
  }
}
