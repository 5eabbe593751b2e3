import type { ImportRow } from '@postern/contract/import';

interface Known {
  id: string;
  name: string;
  email: string | null;
}

export interface MatchedRow extends ImportRow {
  /** The candidate who gets the address, where the status is `updated`. */
  candidateId?: string;
}

type Verdict = Pick<MatchedRow, 'status' | 'problem' | 'candidateId'>;

/** The same for "Anna Meier" and "MEIER, Anna", and whichever apostrophe or hyphen was typed. */
function nameKey({ name }: { name: string }): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/\p{Pd}/gu, '-')
    .split(',')
    .reverse()
    .join(' ')
    .replace(/\s+/g, ' ')
    .trim();
}

function groupByName<Person extends { name: string }>(people: Person[]): Map<string, Person[]> {
  const groups = new Map<string, Person[]>();
  for (const person of people) {
    const group = groups.get(nameKey(person)) ?? [];
    group.push(person);
    groups.set(nameKey(person), group);
  }
  return groups;
}

/** An address identifies a person; without one, the name does. Where that leaves doubt, the row is an error. */
export function matchRows(rows: ImportRow[], known: Known[]): MatchedRow[] {
  const valid = rows.filter(({ status }) => status !== 'error');
  const rowsByName = groupByName(valid);
  const firstByEmail = new Map(valid.toReversed().map((row) => [row.email, row]));
  const sharedEmails = new Set(
    valid
      .filter((row) => nameKey(firstByEmail.get(row.email) ?? row) !== nameKey(row))
      .map((row) => row.email),
  );
  const knownEmails = new Set(known.map(({ email }) => email));
  const knownNames = new Set(known.map(nameKey));
  const unlisted = groupByName(known.filter(({ email }) => email === null || !firstByEmail.has(email)));

  function byName(row: ImportRow): Verdict {
    const namesakes = rowsByName.get(nameKey(row)) ?? [];
    if (namesakes[0] !== row || namesakes.some(({ email }) => email)) return { status: 'repeated' };
    return { status: knownNames.has(nameKey(row)) ? 'existing' : 'new' };
  }

  function byEmail(row: ImportRow): Verdict {
    if (sharedEmails.has(row.email)) return { status: 'error', problem: 'email_shared' };
    if (firstByEmail.get(row.email) !== row) return { status: 'repeated' };
    if (knownEmails.has(row.email)) return { status: 'existing' };
    const [namesake, another] = unlisted.get(nameKey(row)) ?? [];
    if (!namesake) return { status: 'new' };
    const rivals = rowsByName.get(nameKey(row))?.some(({ email }) => email && email !== row.email);
    if (namesake.email || another || rivals) return { status: 'error', problem: 'email_differs' };
    return { status: 'updated', candidateId: namesake.id };
  }

  return rows.map((row) =>
    row.status === 'error' ? row : { ...row, ...(row.email ? byEmail : byName)(row) },
  );
}
