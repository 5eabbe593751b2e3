import type { Level } from '@postern/contract/common';
import type { Place } from '../../../platform/access/targets.ts';

/** What `canOr` has found. */
export interface AssessorGrant extends Place {
  /** Null unless the caller holds at least the level that the guard asks for. */
  level: Level | null;
  /** The caller's assignment there, if it has not ended. Someone with the level may have one too. */
  assignment: { id: string; engagementId: string; isModerator: boolean } | null;
}
