import { hash } from 'node:crypto';

export interface Person {
  name: string;
  surname: string;
  email: string;
  uid: string;
}

const SYLLABLES: string[] = [...'bdfghklmnprstvwz'].flatMap((consonant) =>
  [...'aeiou'].map((vowel) => consonant + vowel),
);

function wordOf(bytes: Buffer): string {
  const word = [...bytes].map((byte) => SYLLABLES[byte % SYLLABLES.length]).join('');
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** A made-up person. There are 6,400 given names and as many surnames, so more people share each as the data grows. */
export function personAt(index: number): Person {
  const bytes = hash('sha256', `person ${index}`, 'buffer');
  const [given, surname] = [`${wordOf(bytes.subarray(0, 2))}n`, `${wordOf(bytes.subarray(2, 4))}ler`];
  const digits = bytes.toString('hex', 4, 10).toUpperCase();
  return {
    name: `${given} ${surname}`,
    surname,
    email: `${given}.${surname}@example.com`.toLowerCase(),
    uid: `PSTN${digits.replace(/.{4}/g, '-$&')}`,
  };
}

/** Ids sort by age, as the server's own do. The seed makes the same ones in SQL. */
export function idAt(kind: string, index: number): string {
  return `${index.toString(16).padStart(8, '0')}-0000-7000-8000-${kind.padStart(12, '0')}`;
}
