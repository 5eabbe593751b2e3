import type { EntityRef } from '@postern/contract/members';

/** Where in the hierarchy something lies. */
export interface Place {
  workspaceId: string;
  engagementId: string | null;
  candidateId: string | null;
}

/** How to find one kind of thing. */
export interface Locator {
  name: string;
  /** Selects the three columns of a `Place` for the row whose key is `asked.id`. */
  sql: string;
  /** A level anywhere in the workspace counts as `read`. The operation must then filter what it shows. */
  anyGrantReads?: boolean;
}

export interface Located {
  locator: Locator;
  id: string;
}

/** Picks from a procedure's input the thing on which a level is needed. */
export interface Target<Input> {
  name: string;
  pick(input: Input): Located;
}

/** For a table whose rows lie directly in a workspace, in an engagement, or (optionally) under a candidate. */
export function rowLocator(table: string, under: EntityRef['entityType'], key: string = 'id'): Locator {
  const engagement = under === 'workspace' ? 'NULL' : '"engagementId"';
  const candidate = under === 'candidate' ? '"candidateId"' : 'NULL';
  return {
    name: table.charAt(0).toLowerCase() + table.slice(1),
    sql: `SELECT "workspaceId", ${engagement}, ${candidate} FROM "${table}" WHERE "${key}" = asked.id`,
  };
}

/** `byKey('noteId', rowLocator('Note', 'candidate'))` is the target of inputs that have a `noteId`. */
export function byKey<Key extends string>(key: Key, locator: Locator): Target<Record<Key, string>> {
  return { name: locator.name, pick: (input) => ({ locator, id: input[key] }) };
}

export const LOCATORS: Record<EntityRef['entityType'], Locator> = {
  workspace: { name: 'workspace', sql: 'SELECT id, NULL, NULL FROM "Workspace" WHERE id = asked.id' },
  engagement: {
    name: 'engagement',
    sql: 'SELECT "workspaceId", id, NULL FROM "Engagement" WHERE id = asked.id',
  },
  candidate: {
    name: 'candidate',
    sql: 'SELECT "workspaceId", "engagementId", id FROM "Candidate" WHERE id = asked.id',
  },
};

export const WORKSPACE = byKey('workspaceId', LOCATORS.workspace);
export const ENGAGEMENT = byKey('engagementId', LOCATORS.engagement);
export const CANDIDATE = byKey('candidateId', LOCATORS.candidate);
export const LINK = byKey('linkId', rowLocator('Link', 'candidate'));
export const MEMBERSHIP = byKey('workspaceId', {
  ...LOCATORS.workspace,
  name: 'membership',
  anyGrantReads: true,
});

export const ENTITY: Target<EntityRef> = {
  name: 'workspace, engagement or candidate',
  pick: ({ entityType, entityId }) => ({ locator: LOCATORS[entityType], id: entityId }),
};

export const SUBJECT: Target<{ subjectType: 'engagement' | 'candidate'; subjectId: string }> = {
  name: 'engagement or candidate',
  pick: ({ subjectType, subjectId }) => ({ locator: LOCATORS[subjectType], id: subjectId }),
};

export const RECIPIENT: Target<{ audience: 'company' | 'candidate'; targetId: string }> = {
  name: 'engagement or candidate',
  pick: ({ audience, targetId }) => ({
    locator: audience === 'company' ? LOCATORS.engagement : LOCATORS.candidate,
    id: targetId,
  }),
};

/** An engagement, or one candidate in it. */
export interface Subject {
  engagementId: string;
  candidateId: string | null;
}

export function subjectOf({ engagementId, candidateId }: Place): Subject {
  if (engagementId === null) throw new Error('The target does not lie in an engagement');
  return { engagementId, candidateId };
}
