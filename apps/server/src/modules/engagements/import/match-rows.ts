import type { ImportRow, KnownCandidate } from '@postern/contract/import';
import { areRelated, groupBy, isCorrection, likenessKeys, nameKey } from './compare-names.ts';

const MAX_SUGGESTIONS = 5;

export type Verdict = Pick<ImportRow, 'status' | 'problem' | 'before' | 'changes' | 'maybe'>;

/** What the row does to the candidate it means. An empty cell changes nothing. */
export function compare(row: ImportRow, before: KnownCandidate): Verdict {
  const changes: ImportRow['changes'] = [];
  if (isCorrection(row, before)) changes.push('name');
  for (const field of ['email', 'language', 'position', 'department'] as const)
    if (row[field] && row[field] !== before[field]) changes.push(field);
  return changes.length > 0 ? { status: 'updated', before, changes } : { status: 'existing' };
}

function byNameKey<Person extends { name: string }>(people: Person[]): Map<string, Person[]> {
  return groupBy(people, (person) => [nameKey(person)]);
}

/** An address identifies a person; without one, the name does. Where that leaves doubt, the row says whom it may mean. */
export function matchRows(rows: ImportRow[], known: KnownCandidate[]): ImportRow[] {
  const valid = rows.filter(({ status }) => status !== 'error');
  const rowsByName = byNameKey(valid);
  const firstByEmail = new Map(valid.toReversed().map((row) => [row.email, row]));
  const sharedEmails = new Set(
    valid
      .filter((row) => nameKey(firstByEmail.get(row.email) ?? row) !== nameKey(row))
      .map((row) => row.email),
  );
  const knownByEmail = groupBy(known, ({ email }) => (email ? [email] : []));
  const unlisted = known.filter(({ email }) => email === null || !firstByEmail.has(email));
  const unlistedByName = byNameKey(unlisted);
  const unmentioned = groupBy(
    unlisted.filter((person) => !rowsByName.has(nameKey(person))),
    likenessKeys,
  );

  function asNew(row: ImportRow): Verdict {
    const alike = likenessKeys(row).flatMap((key) => unmentioned.get(key)?.slice(0, MAX_SUGGESTIONS) ?? []);
    return {
      status: 'new',
      ...(alike.length > 0 && { maybe: [...new Set(alike)].slice(0, MAX_SUGGESTIONS) }),
    };
  }

  function byName(row: ImportRow): Verdict {
    const inFile = rowsByName.get(nameKey(row)) ?? [];
    if (inFile[0] !== row || inFile.some(({ email }) => email)) return { status: 'repeated' };
    const [namesake, another] = unlistedByName.get(nameKey(row)) ?? [];
    if (!namesake) return asNew(row);
    return another ? { status: 'existing' } : compare(row, namesake);
  }

  function byKnownEmail(row: ImportRow, holders: KnownCandidate[]): Verdict {
    const meant =
      holders.find((holder) => nameKey(holder) === nameKey(row)) ??
      holders.find((holder) => holders.length === 1 && areRelated(row, holder));
    // Under a wholly different name, one person's report could become another's.
    return meant ? compare(row, meant) : { status: 'existing', maybe: holders.slice(0, MAX_SUGGESTIONS) };
  }

  function byEmail(row: ImportRow): Verdict {
    if (sharedEmails.has(row.email)) return { status: 'error', problem: 'email_shared' };
    if (firstByEmail.get(row.email) !== row) return { status: 'repeated' };
    const holders = knownByEmail.get(row.email ?? '');
    if (holders) return byKnownEmail(row, holders);
    const namesakes = unlistedByName.get(nameKey(row)) ?? [];
    const [namesake, another] = namesakes;
    if (!namesake) return asNew(row);
    const rivals = rowsByName.get(nameKey(row))?.some(({ email }) => email && email !== row.email);
    if (!namesake.email && !another && !rivals) return compare(row, namesake);
    return { status: 'error', problem: 'email_differs', maybe: namesakes.slice(0, MAX_SUGGESTIONS) };
  }

  return rows.map((row) =>
    row.status === 'error' ? row : { ...row, ...(row.email ? byEmail : byName)(row) },
  );
}
