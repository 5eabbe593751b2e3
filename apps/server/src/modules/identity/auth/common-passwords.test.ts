import { expect, it } from 'vitest';
import { refuseCommonPassword } from './common-passwords.ts';

const OWN = ['Marlene Okonkwo', 'marlene@example.com'];

it.each(['Password1234!', 'qwertzuiop12', '123456789012', 'abcabcabcabc', 'Postern2027!!', 'Okonkwo-2027!'])(
  'refuses the common password %s',
  (password) => expect(refuseCommonPassword(password, OWN)).rejects.toThrow(/guess/),
);

it.each(['lantern quince harbour', 'only lower case words', '839201746551', 'größere Bären 🐻'])(
  'takes the password %s, with no rule on its characters',
  (password) => expect(refuseCommonPassword(password, OWN)).resolves.toBeUndefined(),
);
