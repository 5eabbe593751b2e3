/** Crockford's digits, which leave out the letters that are misread. */
export const UID_ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

const UID = new RegExp(`^(?:PSTN)?([${UID_ALPHABET}]{4})([${UID_ALPHABET}]{4})([${UID_ALPHABET}]{4})$`);

/** The UID as it is stored, however it was typed or pasted. Null for what is no UID. */
export function parseUid(typed: string): string | null {
  const compact = typed
    .toUpperCase()
    .replace(/[\s\p{Pd}\p{Cf}]/gu, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
  const groups = UID.exec(compact)?.slice(1);
  return groups ? ['PSTN', ...groups].join('-') : null;
}

/** `PSTN-7K2M-9QX4-B8TD` becomes `PSTN-7K2M-…-B8TD`. Masks collide, so never use one as a key. */
export function maskUid(uid: string): string {
  return `${uid.slice(0, 10)}…${uid.slice(-5)}`;
}
