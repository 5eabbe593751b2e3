import { hashToken } from '@postern/guards';
import { parse } from 'cookie';
import { sessionCookieName } from '../../../platform/access/session-cookie.ts';
import type { Context } from '../../../platform/context.ts';

export interface Browser {
  /** Such as "Firefox, Windows". Only words from the lists below, so that a caller cannot choose it. */
  device: string;
  /** Of the session cookie that it sent. */
  tokenHash: string | null;
}

// In this order, since each browser also names those that it descends from.
const PROGRAMS = {
  Edge: /Edg\w*\//,
  Opera: /OPR\//,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  ChromeOS: /CrOS/,
  macOS: /Macintosh/,
  Linux: /Linux/,
};

export function browserOf(ctx: Context): Browser {
  const { cookie = '', 'user-agent': agent = '' } = ctx.http.request.headers;
  const token = parse(cookie)[sessionCookieName(ctx)];
  const names = [PROGRAMS, SYSTEMS].flatMap(
    (list) => Object.entries(list).find(([, pattern]) => pattern.test(agent))?.[0] ?? [],
  );
  return { device: names.join(', '), tokenHash: token ? hashToken(token) : null };
}
