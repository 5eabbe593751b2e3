import { withoutWordSymbols } from '@postern/contract/word-symbols';
import type { ReactNode } from 'react';

const ADDRESS = /(https?:\/\/[^\s<>"„“”]+)/;
const CLOSING = new Set(".,;:!?)]'’»");

/** Splits off the punctuation that a sentence puts after an address. A bracket that the address opened stays. */
function trimAddress(found: string): [address: string, rest: string] {
  let end = found.length;
  while (CLOSING.has(found.charAt(end - 1))) end--;
  if (found.charAt(end) === ')' && found.lastIndexOf('(', end) > found.lastIndexOf(')', end - 1)) end++;
  return [found.slice(0, end), found.slice(end)];
}

export function withLinks(paragraph: string): ReactNode[] {
  return withoutWordSymbols(paragraph)
    .split(ADDRESS)
    .flatMap((part, index): ReactNode[] => {
      if (index % 2 === 0) return [part];
      const [address, rest] = trimAddress(part);
      return [
        <a key={index} href={address} target="_blank" rel="noopener noreferrer">
          {address}
        </a>,
        rest,
      ];
    });
}

/** Plain text that someone wrote, in paragraphs. Web addresses become links; nothing else is interpreted. */
export function Prose({ text }: { text: string }): ReactNode {
  return text.split(/\n\s*\n/).map((paragraph, index) => (
    <p key={index} className="note-text" dir="auto">
      {withLinks(paragraph)}
    </p>
  ));
}
