import { authFailures } from '@postern/contract/auth';
import { Refusal } from '../../../platform/refusal.ts';

/** What anybody who guesses here tries first, and what the English list lacks. */
const LOCAL_WORDS = `postern assessment assessor assessmentcenter assessmentcentre candidate kandidat report bericht
  admin administrator passwort kennwort geheim willkommen qwertz qwertzuiop sommer herbst changeme`;
const RUNS = ['01234567890123456789', 'abcdefghijklmnopqrstuvwxyz'].flatMap((run) => [
  run,
  [...run].reverse().join(''),
]);
/** Enough for a year and a mark. More digits than this are a secret of their own. */
const DECORATED = /^(\P{L}{0,6})(\p{L}(?:.*\p{L})?)(\P{L}{0,6})$/su;
const REPEATED = /^(.+?)\1+$/su;
const SHORT_UNIT_LENGTH = 4;

let known: Promise<Set<string>> | undefined;

async function loadKnown(): Promise<Set<string>> {
  const { dictionary } = await import('@zxcvbn-ts/language-common');
  return new Set([...dictionary['passwords-common'], ...LOCAL_WORDS.split(/\s+/)]);
}

function fold(text: string): string {
  return text.normalize('NFKC').toLowerCase().replace(/\s/g, '');
}

/**
 * Refuses a password that is on the list, a run or a repetition, or a listed word with digits and marks around it.
 * `ownWords` are the person's name, address and the like, which count as listed. Nothing leaves the machine.
 */
export async function refuseCommonPassword(
  password: string,
  ownWords: (string | null | undefined)[] = [],
): Promise<void> {
  known ??= loadKnown();
  const list = await known;
  const own = ownWords.flatMap((words) => (words ? [words, ...words.split(/[\s@]/)].map(fold) : []));
  const folded = fold(password);
  const unit = REPEATED.exec(folded)?.[1] ?? folded;
  const forms = [folded, unit, DECORATED.exec(unit)?.[2] ?? unit];
  const isCommon =
    unit.length <= SHORT_UNIT_LENGTH ||
    RUNS.some((run) => run.includes(unit)) ||
    forms.some((form) => list.has(form) || own.includes(form));
  if (isCommon) throw new Refusal(authFailures.password_common);
}
