import type { AuditEntry, PrismaClient } from '../../generated/prisma/client.ts';

type AuditListener = (entries: AuditEntry[]) => Promise<void>;

const listeners = new WeakMap<PrismaClient, AuditListener>();

/** The listener hears a transaction's audit rows after it commits, and its caller waits for the listener. */
export function listenToAudit(prisma: PrismaClient, listener: AuditListener): void {
  listeners.set(prisma, listener);
}

export async function announceAudit(prisma: PrismaClient, entries: AuditEntry[]): Promise<void> {
  if (entries.length > 0) await listeners.get(prisma)?.(entries);
}
