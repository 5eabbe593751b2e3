import type { CustomerSession } from '../../../generated/prisma/client.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { UsageDetails } from '../credits/usage-log.ts';
import { recordUsage } from '../credits/usage-log.ts';

/** Runs a purchase or download, and notes in the usage log why it was refused, if it was. */
export async function loggingFailure<Result>(
  scope: Scope,
  { uid, fingerprintMatch }: CustomerSession,
  details: UsageDetails,
  work: () => Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const reason = error instanceof Refusal ? error.failure.reason : null;
    // The caller needs the first error, even if the same fault keeps the log from being written.
    await Promise.allSettled([
      recordUsage(scope, uid, 'download_failed', { ...details, reason, fingerprintMatch }),
    ]);
    throw error;
  }
}
