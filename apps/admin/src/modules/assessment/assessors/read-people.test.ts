import { expect, it } from 'vitest';
import { readPeople } from './read-people.ts';

it('reads addresses from a mail program, a sheet and a plain list', () => {
  const pasted =
    '"Vogel, Ines" <Ines@example.com>; Omar Lind <omar@example.com>\r\na@example.com, b@example.com\n\nc@example.com\tCleo Marsh\na@example.com';
  expect(readPeople(pasted)).toEqual({
    people: [
      { email: 'ines@example.com', name: 'Vogel, Ines' },
      { email: 'omar@example.com', name: 'Omar Lind' },
      { email: 'a@example.com' },
      { email: 'b@example.com' },
      { email: 'c@example.com', name: 'Cleo Marsh' },
    ],
    unread: [],
  });
});

it('names what holds no address, rather than drop it', () => {
  const typos = ['Ines Vogel', 'omar@example', 'a@example.com, b.example.com'];
  expect(readPeople(typos.join('\n'))).toEqual({ people: [], unread: typos });
});
