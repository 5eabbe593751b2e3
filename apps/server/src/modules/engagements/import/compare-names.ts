interface Named {
  name: string;
}

const MIN_LENGTH_FOR_TYPOS = 6;
const MAX_COMPARED_LENGTH = 48;

/** The same for "Anna Meier" and "MEIER, Anna", and whichever apostrophe or hyphen was typed. */
export function nameKey({ name }: Named): string {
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

/** "McDonald" corrects "Mcdonald", but a list's own style, such as "MEIER, Anna", corrects nothing. */
export function isCorrection(row: Named, known: Named): boolean {
  if (nameKey(row) !== nameKey(known)) return true;
  const isStyled = /,|\p{Lu}{3}|^\P{Lu}*$|^\P{Ll}*$/u.test(row.name);
  return row.name !== known.name && !isStyled;
}

/** Sorted, and without accents or their spellings: "Bäcker" and "Baecker" both give "backer". */
function wordsOf({ name }: Named): string[] {
  const plain = name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const folded = plain.replaceAll('ß', 'ss').replace(/([aou])e/g, '$1');
  return (folded.slice(0, MAX_COMPARED_LENGTH).match(/[\p{L}\p{N}]+/gu) ?? []).sort();
}

/** Two names share one of these if they differ by a letter, by a middle name or title, or in their order. */
export function likenessKeys(person: Named): string[] {
  const words = wordsOf(person);
  const keys = [words.join(' ')];
  const isLong = words.join('').length >= MIN_LENGTH_FOR_TYPOS;
  for (const [at, word] of words.entries()) {
    if (/\d/.test(word)) continue;
    if (words.length > 2) keys.push(words.toSpliced(at, 1).join(' '));
    for (let letter = 0; isLong && letter < word.length; letter++) {
      const shorter = word.slice(0, letter) + word.slice(letter + 1);
      keys.push(words.with(at, shorter).sort().join(' '));
    }
  }
  return keys;
}

/** Whether one person may well have had both names, as before and after a marriage. */
export function areRelated(first: Named, second: Named): boolean {
  const marks = (person: Named): string[] => [
    ...wordsOf(person).filter((word) => word.length > 2),
    ...likenessKeys(person),
  ];
  const ofFirst = new Set(marks(first));
  return marks(second).some((mark) => ofFirst.has(mark));
}

export function groupBy<Item>(items: Item[], keysOf: (item: Item) => string[]): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    for (const key of keysOf(item)) {
      const group = groups.get(key) ?? [];
      group.push(item);
      groups.set(key, group);
    }
  }
  return groups;
}
