type Values = Record<string, unknown>;

/** A field that somebody else has changed to something other than the user's value. */
export interface ChangedField {
  name: string;
  mine: unknown;
  theirs: unknown;
  /** The user has changed it too. */
  clashes: boolean;
}

export function isSame(first: unknown, second: unknown): boolean {
  return JSON.stringify(first) === JSON.stringify(second);
}

export function changesOf<Fields extends Values>(before: Fields, after: Fields): Partial<Fields> {
  const changed = Object.entries(after).filter(([name, value]) => !isSame(value, before[name]));
  return Object.fromEntries(changed) as Partial<Fields>;
}

/** Lays the user's changes since `base` over what is saved now. Where they clash, `merged` holds the user's. */
export function mergeFields<Fields extends Values>(
  base: Fields,
  mine: Fields,
  theirs: Fields,
): { merged: Fields; changed: ChangedField[] } {
  const myChanges = changesOf(base, mine);
  const changed = Object.keys(changesOf(base, theirs))
    .filter((name) => !isSame(mine[name], theirs[name]))
    .map((name) => ({ name, mine: mine[name], theirs: theirs[name], clashes: name in myChanges }));
  return { merged: { ...theirs, ...myChanges }, changed };
}
