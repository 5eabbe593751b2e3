import { Prisma } from '../../generated/prisma/client.ts';

const PRISMA_CODES = { duplicate: 'P2002', brokenReference: 'P2003', missing: 'P2025' };

export function isDatabaseError(error: unknown, kind: keyof typeof PRISMA_CODES): boolean {
  return error instanceof Prisma.PrismaClientKnownRequestError && error.code === PRISMA_CODES[kind];
}

// From Node, PostgreSQL (classes 08, 53 and 57P) and Prisma. The driver's own errors have only a text.
const OUTAGE_CODES =
  /^(ECONN\w+|EPIPE|ETIMEDOUT|EHOSTUNREACH|08...|53...|57P0.|P100[128]|P1017|P202[48]|P2037)$/;
const OUTAGE_TEXTS =
  /Connection terminated|not queryable|timeout exceeded when trying to connect|timeout expired|terminating connection|the database system is/;

export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return ('code' in error && OUTAGE_CODES.test(String(error.code))) || OUTAGE_TEXTS.test(error.message);
}

/** Prisma wraps some errors and keeps only their text. */
export function isDiskFull(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const code = 'code' in error ? String(error.code) : '';
  return /^(ENOSPC|EDQUOT|53100)$/.test(code) || /ENOSPC:|No space left on device/.test(error.message);
}
