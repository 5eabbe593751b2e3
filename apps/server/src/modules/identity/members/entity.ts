import type { EntityRef } from '@postern/contract/members';
import type { Place } from '../../../platform/access/targets.ts';

export function entityAt({ workspaceId, engagementId, candidateId }: Place): EntityRef {
  if (candidateId) return { entityType: 'candidate', entityId: candidateId };
  if (engagementId) return { entityType: 'engagement', entityId: engagementId };
  return { entityType: 'workspace', entityId: workspaceId };
}

/** The columns that tie a permission or an invitation to a place. */
export function entityColumns(place: Place): Place & EntityRef {
  const { workspaceId, engagementId, candidateId } = place;
  return { workspaceId, engagementId, candidateId, ...entityAt(place) };
}

/** A filter for rows on the place or on one below it. */
export function atOrBelow({ workspaceId, engagementId, candidateId }: Place): Partial<Place> {
  return { workspaceId, engagementId: engagementId ?? undefined, candidateId: candidateId ?? undefined };
}

export const ENTITY_NAMES = {
  workspace: { select: { name: true } },
  engagement: { select: { title: true } },
  candidate: { select: { name: true } },
} as const;

interface NamedEntity {
  workspace: { name: string };
  engagement: { title: string } | null;
  candidate: { name: string } | null;
}

export function withEntityName<Row extends NamedEntity>(row: Row): Row & { entityName: string } {
  return { ...row, entityName: row.candidate?.name ?? row.engagement?.title ?? row.workspace.name };
}
