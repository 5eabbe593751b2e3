import { UNATTENDED_HEADER } from '@postern/contract/sessions';

export const CHECK_EVERY_MS = 30_000;
// The server notes a use once a minute, so an input has to count until the check after that.
const ATTENDED_MS: number = 60_000 + CHECK_EVERY_MS;

let lastInputAt: number = Date.now();

export function watchAttendance(): void {
  function note(): void {
    lastInputAt = Date.now();
  }
  for (const type of ['pointerdown', 'pointermove', 'keydown', 'input', 'wheel'])
    addEventListener(type, note, { capture: true, passive: true });
}

/** What a page loads by itself must keep no session alive. */
export function attendanceHeaders(): Record<string, string> {
  return Date.now() - lastInputAt > ATTENDED_MS ? { [UNATTENDED_HEADER]: '1' } : {};
}
