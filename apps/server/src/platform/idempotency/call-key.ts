import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

export interface Outcome {
  answer: unknown;
  /** The call deleted its target or lowered its caller's level, so the guards will refuse its repeat. */
  endedAccess: boolean;
}

/** What is derived from a caller's key. Without that key, none of it tells anything about the call. */
export interface CallKey {
  id: string;
  fingerprint(request: string): string;
  seal(outcome: Outcome): string;
  open(sealed: string): Outcome;
}

export function deriveCallKey(key: string, userId: string, batchIndex: number): CallKey {
  const derive = (...purpose: string[]): Buffer =>
    createHmac('sha256', key)
      .update(JSON.stringify([userId, batchIndex, ...purpose]))
      .digest();
  return {
    id: derive('id').toString('base64url'),
    fingerprint: (request) => derive('request', request).toString('base64url'),
    seal(outcome) {
      const nonce = randomBytes(NONCE_BYTES);
      const cipher = createCipheriv(CIPHER, derive('answer'), nonce);
      const text = [cipher.update(JSON.stringify(outcome)), cipher.final()];
      return Buffer.concat([nonce, ...text, cipher.getAuthTag()]).toString('base64');
    },
    open(sealed) {
      const bytes = Buffer.from(sealed, 'base64');
      const decipher = createDecipheriv(CIPHER, derive('answer'), bytes.subarray(0, NONCE_BYTES));
      decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
      const text = [decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()];
      return JSON.parse(Buffer.concat(text).toString());
    },
  };
}
