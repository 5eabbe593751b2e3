import { randomUUID } from 'node:crypto';
import { z } from 'zod';

export const place = z.object({
  /** For people: the data folder, or PostgreSQL's host and database. */
  address: z.string(),
  machine: z.string(),
  /** Differs in a copy of the database. */
  database: z.string(),
  /** Of the data folder and the address, so it outlives a lost database. */
  home: z.string(),
  /** When PostgreSQL started. */
  upSince: z.string().nullable(),
});

/** The life of one database in one place. A copy begins a history of its own, with the original's as its ancestor. */
export const history = z.object({
  // It names folders.
  id: z.string().regex(/^[0-9a-f]+$/),
  startedAt: z.iso.datetime(),
  place,
  /** The nearest first. `inPlace` if what came next replaced it, and did not begin beside it. */
  ancestors: z.array(z.object({ id: z.string(), leftAt: z.iso.datetime(), inPlace: z.boolean() })),
});

export type Place = z.infer<typeof place>;
export type History = z.infer<typeof history>;

/** Stands for the history of databases, journals and backups from before histories were recorded. */
export const UNNAMED = 'unnamed';

/** Replicas may reach one running PostgreSQL by different addresses. */
export function isSamePlace(one: Place, other: Place): boolean {
  const isSameServer = one.address === other.address || (!!one.upSince && one.upSince === other.upSince);
  return one.database === other.database && isSameServer;
}

export function isAtHome({ place }: History, here: Place): boolean {
  return place.home === here.home || isSamePlace(place, here);
}

export function beginHistory(
  here: Place,
  parent?: { id: string; ancestors: History['ancestors']; inPlace: boolean },
): History {
  const startedAt = new Date().toISOString();
  return {
    id: randomUUID().slice(-12),
    startedAt,
    place: here,
    ancestors: parent
      ? [{ id: parent.id, leftAt: startedAt, inPlace: parent.inPlace }, ...parent.ancestors]
      : [],
  };
}

/** Goes on with a history where it was recorded, and branches off it anywhere else. */
export function continueAt(here: Place, from: History): History {
  if (isSamePlace(from.place, here)) return { ...from, place: here };
  return beginHistory(here, { ...from, inPlace: isAtHome(from, here) });
}

export function descendsFrom({ id, ancestors }: Pick<History, 'id' | 'ancestors'>, otherId: string): boolean {
  return id === otherId || ancestors.some((ancestor) => ancestor.id === otherId);
}

/** Whether a history leads through the state that `otherId` was in at that time. */
export function leadsThrough(
  { id, ancestors }: Pick<History, 'id' | 'ancestors'>,
  otherId: string,
  at: string,
): boolean {
  return id === otherId || ancestors.some((ancestor) => ancestor.id === otherId && at <= ancestor.leftAt);
}

/** The ancestors that it replaced, one after the other. */
export function predecessorsOf({ ancestors }: History): History['ancestors'] {
  const firstBeside = ancestors.findIndex(({ inPlace }) => !inPlace);
  return firstBeside < 0 ? ancestors : ancestors.slice(0, firstBeside);
}

export function newest(histories: History[]): History | undefined {
  return histories.toSorted((one, other) => one.startedAt.localeCompare(other.startedAt)).at(-1);
}
