// No imports: the portal reads these without loading Zod.
export const MEBIBYTE: number = 1024 * 1024;
export const MAX_JSON_BYTES: number = 4 * MEBIBYTE;
export const MAX_BATCH_CALLS = 20;
export const MAX_UPLOAD_BYTES: number = 25 * MEBIBYTE;
export const MAX_NAME_LENGTH = 200;
export const MAX_NOTE_LENGTH = 20_000;
export const MAX_REPLY_LENGTH = 1000;
export const MIN_PASSWORD_LENGTH = 10;
export const MAX_PASSWORD_LENGTH = 256;
export const PROPOSED_LINK_DAYS = 30;
