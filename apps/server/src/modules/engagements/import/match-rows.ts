import type { ImportRow, KnownCandidate } from '@postern/contract/import';
import { areRelated, groupBy, isCorrection, likenessKeys, nameKey } from './compare-names.ts';

const MAX_SUGGESTIONS = 5;

export type Verdict = Omit<Partial<ImportRow>, 'status'> & Pick<ImportRow, 'status'>;

const EMAIL_SHARED: Verdict = { status: 'error', problem: 'email_shared' };
const ID_DIFFERS: Verdict = { status: 'error', externalIdProblem: 'id_differs' };

/** What the row does to the candidate it means. An empty cell changes nothing. */
export function compare(row: ImportRow, before: KnownCandidate): Verdict {
  const changes: ImportRow['changes'] = [];
  if (isCorrection(row, before)) changes.push('name');
  for (const field of ['email', 'language', 'position', 'department', 'externalId'] as const)
    if (row[field] && row[field] !== before[field]) changes.push(field);
  const candidateId = before.id;
  return changes.length > 0
    ? { status: 'updated', candidateId, before, changes }
    : { status: 'existing', candidateId };
}

function byNameKey<Person extends { name: string }>(people: Person[]): Map<string, Person[]> {
  return groupBy(people, (person) => [nameKey(person)]);
}

/** The first row with each value, and the values that rows of different names have. */
function indexRows(
  rows: ImportRow[],
  field: 'email' | 'externalId',
): [Map<ImportRow[typeof field], ImportRow>, Set<ImportRow[typeof field]>] {
  const filled = rows.filter((row) => row[field]);
  const first = new Map(filled.toReversed().map((row) => [row[field], row]));
  const shared = filled.filter((row) => nameKey(first.get(row[field]) ?? row) !== nameKey(row));
  return [first, new Set(shared.map((row) => row[field]))];
}

function haveOtherIds(first: ImportRow, second: ImportRow | KnownCandidate): boolean {
  return Boolean(first.externalId && second.externalId && first.externalId !== second.externalId);
}

/**
 * An outside id identifies a person; failing that, an address does, and then the name.
 * Where that leaves doubt, the row says whom it may mean.
 */
export function matchRows(rows: ImportRow[], known: KnownCandidate[]): ImportRow[] {
  const valid = rows.filter(({ status }) => status !== 'error');
  const rowsByName = byNameKey(valid);
  const [firstByEmail, sharedEmails] = indexRows(valid, 'email');
  const [firstById, sharedIds] = indexRows(valid, 'externalId');
  const knownByEmail = groupBy(known, ({ email }) => (email ? [email] : []));
  const knownById = groupBy(known, ({ externalId }) => (externalId ? [externalId] : []));
  // Of the rows with one address, the one with a known outside id counts, or else one with any.
  const rank = ({ externalId }: ImportRow): number =>
    externalId ? 1 + Number(knownById.has(externalId)) : 0;
  const [tellingByEmail] = indexRows(
    valid.toSorted((a, b) => rank(b) - rank(a)),
    'email',
  );
  const unlisted = known.filter(
    ({ email, externalId }) => !firstByEmail.has(email) && !firstById.has(externalId),
  );
  const unlistedByName = byNameKey(unlisted);
  const unmentioned = groupBy(
    unlisted.filter((person) => !rowsByName.has(nameKey(person))),
    likenessKeys,
  );

  function namesakesOf(row: ImportRow): KnownCandidate[] {
    const namesakes = unlistedByName.get(nameKey(row)) ?? [];
    return row.externalId ? namesakes.filter(({ externalId }) => !externalId) : namesakes;
  }

  function asNew(row: ImportRow): Verdict {
    const alike = likenessKeys(row)
      .flatMap((key) => unmentioned.get(key)?.slice(0, MAX_SUGGESTIONS) ?? [])
      .filter((person) => !haveOtherIds(row, person));
    return {
      status: 'new',
      ...(alike.length > 0 && { maybe: [...new Set(alike)].slice(0, MAX_SUGGESTIONS) }),
    };
  }

  function byName(row: ImportRow): Verdict {
    const inFile = rowsByName.get(nameKey(row)) ?? [];
    const telling = inFile.find(({ email, externalId }) => email || externalId) ?? inFile[0];
    if (telling !== row) return { status: 'repeated', repeats: telling?.row };
    const [namesake, another] = namesakesOf(row);
    if (!namesake) return asNew(row);
    return another ? { status: 'existing' } : compare(row, namesake);
  }

  /** Whether a second person of this name is in the file. */
  function hasRival(row: ImportRow): boolean {
    const isOther = (other: ImportRow): boolean =>
      other.email
        ? other.email !== row.email
        : Boolean(other.externalId && other.externalId !== row.externalId);
    return rowsByName.get(nameKey(row))?.some(isOther) ?? false;
  }

  function byKnownEmail(row: ImportRow, all: KnownCandidate[]): Verdict {
    const holders = all.filter((holder) => !haveOtherIds(row, holder) && !firstById.has(holder.externalId));
    if (holders.length === 0) return ID_DIFFERS;
    const meant =
      holders.find((holder) => nameKey(holder) === nameKey(row)) ??
      holders.find((holder) => holders.length === 1 && areRelated(row, holder));
    // Under a wholly different name, one person's report could become another's.
    return meant ? compare(row, meant) : { status: 'existing', maybe: holders.slice(0, MAX_SUGGESTIONS) };
  }

  function byEmail(row: ImportRow): Verdict {
    if (sharedEmails.has(row.email)) return EMAIL_SHARED;
    const telling = tellingByEmail.get(row.email) ?? row;
    if (telling !== row)
      return haveOtherIds(row, telling) ? ID_DIFFERS : { status: 'repeated', repeats: telling.row };
    const holders = knownByEmail.get(row.email ?? '');
    if (holders) return byKnownEmail(row, holders);
    const namesakes = namesakesOf(row);
    const [namesake, another] = namesakes;
    if (!namesake) return asNew(row);
    if (!namesake.email && !another && !hasRival(row)) return compare(row, namesake);
    return { status: 'error', problem: 'email_differs', maybe: namesakes.slice(0, MAX_SUGGESTIONS) };
  }

  function byKnownId(row: ImportRow, holder: KnownCandidate): Verdict {
    if (row.email && row.email === holder.email) return compare(row, holder);
    if (sharedEmails.has(row.email)) return EMAIL_SHARED;
    // A column that has slipped by a row would send each report to the next person.
    if (knownByEmail.has(row.email ?? '')) return ID_DIFFERS;
    return areRelated(row, holder) ? compare(row, holder) : { status: 'existing', maybe: [holder] };
  }

  function byId(row: ImportRow, externalId: string): Verdict {
    if (sharedIds.has(externalId)) return { status: 'error', externalIdProblem: 'id_shared' };
    const first = firstById.get(externalId);
    if (first !== row) return { status: 'repeated', repeats: first?.row };
    const [holder] = knownById.get(externalId) ?? [];
    if (holder) return byKnownId(row, holder);
    if (row.email) return byEmail(row);
    const namesakes = namesakesOf(row);
    const [namesake, another] = namesakes;
    if (!namesake) return asNew(row);
    if (!another && !hasRival(row)) return compare(row, namesake);
    return { status: 'new', maybe: namesakes.slice(0, MAX_SUGGESTIONS) };
  }

  function judge(row: ImportRow): Verdict {
    if (row.externalId) return byId(row, row.externalId);
    return row.email ? byEmail(row) : byName(row);
  }

  return rows.map((row) => (row.status === 'error' ? row : { ...row, ...judge(row) }));
}
