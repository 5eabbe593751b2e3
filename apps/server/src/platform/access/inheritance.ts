import type { Level } from '@postern/contract/common';
import { atLeast } from '@postern/guards';
import type { Prisma } from '../../generated/prisma/client.ts';
import type { Scope } from '../db/scope.ts';
import type { Place } from './targets.ts';
/** The one rule of inheritance: a level on any of these counts for the place. */
export const LINEAGE = ['workspaceId', 'engagementId', 'candidateId'] as const satisfies (keyof Place)[];

/** A filter for rows on the place or on one above it. */
export function atOrAbove(place: Place): { entityId: { in: string[] } } {
  return { entityId: { in: LINEAGE.flatMap((column) => place[column] ?? []) } };
}

/** A filter for the levels that have not ended. */
export function inForce(): { AND: Prisma.PermissionWhereInput } {
  return { AND: { OR: [{ endsAt: null }, { endsAt: { gt: new Date() } }] } };
}

/** The same in SQL, for a `"Permission" p`. */
export const IN_FORCE = '(p."endsAt" IS NULL OR p."endsAt" > now())';

/** Where in a workspace a user holds a level, for lists and for questions about someone other than the caller. */
export interface Reach {
  covers(place: Place): boolean;
  engagements: Prisma.EngagementWhereInput;
  candidates: Prisma.CandidateWhereInput;
}

export async function reachOf({ db }: Scope, userId: string, needed: Level): Promise<Reach> {
  const held = (await db.permission.findMany({ where: { userId, ...inForce() } })).filter(({ level }) =>
    atLeast(level, needed),
  );
  const on = (column: keyof Place): string[] =>
    held.flatMap(({ entityType, entityId }) => (`${entityType}Id` === column ? entityId : []));
  // In its own table, a thing's place in the lineage is its `id`.
  const filterFor = (own: keyof Place): object => ({
    OR: LINEAGE.slice(0, LINEAGE.indexOf(own) + 1).map((column) => ({
      [column === own ? 'id' : column]: { in: on(column) },
    })),
  });
  return {
    covers: (place) => held.some(({ entityId }) => atOrAbove(place).entityId.in.includes(entityId)),
    engagements: filterFor('engagementId'),
    candidates: filterFor('candidateId'),
  };
}
