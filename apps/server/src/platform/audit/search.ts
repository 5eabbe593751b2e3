import type { AuditLog } from './audit-log.ts';

/** More ids than this would not fit into one query. */
const MAX_FOUND = 500;

/** Spread it into the query of a feature's `search`. */
export const FEW_IDS = { select: { id: true }, take: MAX_FOUND } as const;

/** A search of the audit log, as each feature gets it. */
export interface AuditSearch {
  text: string;
  /** What the features listed before this one have found. */
  foundIds: string[];
  /** The rows that have the text in one of the fields, whatever its case and accents. No SQL filter does that. */
  among<Field extends string>(
    rows: ({ id: string } & Record<NoInfer<Field>, string | null>)[],
    ...fields: Field[]
  ): { id: string }[];
}

/** The letters that Unicode does not split into a plain one and an accent. */
const PLAIN_LETTERS: Record<string, string> = { ß: 'ss', ł: 'l', ø: 'o', đ: 'd', ı: 'i', æ: 'ae', œ: 'oe' };

function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}ßłøđıæœ]/gu, (letter) => PLAIN_LETTERS[letter] ?? '');
}

/** The ids of what has the text in its name or address, or belongs to something that has. */
export async function findTargets({ scope }: AuditLog, text: string): Promise<string[]> {
  const wanted = fold(text);
  const foundIds = [text];
  const search: AuditSearch = {
    text,
    foundIds,
    among: (rows, ...fields) =>
      rows.filter((row) => fields.some((field) => fold(row[field] ?? '').includes(wanted))).slice(-MAX_FOUND),
  };
  const add = (found: { id: string }[] = []): void => void foundIds.push(...found.map(({ id }) => id));

  const users = await scope.db.user.findMany({ select: { id: true, name: true, email: true } });
  add(search.among(users, 'name', 'email'));
  if (scope.workspaceId === null) return foundIds;
  for (const feature of scope.features) add(await feature.search?.(scope, search));
  return foundIds;
}
