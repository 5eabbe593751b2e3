import { email } from '@postern/contract/common';

export interface People {
  people: { email: string; name?: string }[];
  /** The entries that hold no valid address. */
  unread: string[];
}

const ADDRESS = /[^\s<>"(),;]+@[^\s<>"(),;]+/g;

/** Reads addresses as they are typed or pasted from a mail program or a sheet, each with the name before it. */
export function readPeople(text: string): People {
  const found = new Map<string, string | undefined>();
  const unread: string[] = [];
  for (const entry of text.split(/[\n;]/).filter((part) => part.trim())) {
    const addresses = [...entry.matchAll(ADDRESS)];
    const between = entry
      .split(ADDRESS)
      .map((part) => part.replace(/[<>"()\s]+/g, ' ').replace(/^[ ,]+|[ ,]+$/g, ''));
    const isRead = addresses.length > 0 && addresses.every(([address]) => email.safeParse(address).success);
    // What follows the last address is its name only if it has none before it.
    if (!isRead || (between.at(-1) && (between.at(-2) || /,\s*[^>]*$/.test(entry))))
      unread.push(entry.trim());
    else
      for (const [at, [address]] of addresses.entries()) {
        const name = between[at] || (at === addresses.length - 1 ? between[at + 1] : '');
        found.set(email.parse(address), name || undefined);
      }
  }
  return { people: [...found].map(([address, name]) => ({ email: address, name })), unread };
}
