import { hash, randomBytes } from 'node:crypto';
import { parse } from 'cookie';
import { type GuardRequest, headerValue, type RequestHeaders } from '../request.ts';

/** 32 random bytes in hex. Show it once, and store only `hashToken(token)`. */
export function createToken(): string {
  return randomBytes(32).toString('hex');
}

/** SHA-256 in hex. Enough for a random token, and not for a password. */
export function hashToken(token: string): string {
  return hash('sha256', token, 'hex');
}

/** The token of an `Authorization: Bearer` header. */
export function readBearer(headers: RequestHeaders): string | undefined {
  return headerValue(headers, 'authorization')?.match(/^Bearer +(\S+) *$/i)?.[1];
}

/** What RFC 6750 asks of a 401. */
export function challengeBearer(request: GuardRequest): void {
  request.setHeader(
    'www-authenticate',
    readBearer(request.headers) ? 'Bearer error="invalid_token"' : 'Bearer',
  );
}

export function readCookie(headers: RequestHeaders, name: string): string | undefined {
  const header = headerValue(headers, 'cookie');
  return header ? parse(header)[name] : undefined;
}
