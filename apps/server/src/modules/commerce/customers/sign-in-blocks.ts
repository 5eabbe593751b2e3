import type { SignInBlock } from '@postern/contract/accounts';
import { customerFailures } from '@postern/contract/customers';
import type { FailedSignIn } from '../../../generated/prisma/client.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';

export const FAILURE_LIMITS = { uid: 20, address: 50 };
export const FAILURE_WINDOW_MS: number = 24 * 60 * 60 * 1000;

type Attempt = Pick<FailedSignIn, 'workspaceId' | 'uid' | 'address'>;
type CountedBy = keyof typeof FAILURE_LIMITS;

function recent(): { gt: Date } {
  return { gt: new Date(Date.now() - FAILURE_WINDOW_MS) };
}

/** The block ends when the oldest of the failures that fill the limit leaves the window. */
async function blockedUntil(
  { db }: InstallationScope,
  by: CountedBy,
  value: string | null,
  ignoredId?: string,
): Promise<Date | null> {
  if (value === null) return null;
  const oldest = await db.failedSignIn.findFirst({
    where: { [by]: value, createdAt: recent(), id: { not: ignoredId } },
    orderBy: { createdAt: 'desc' },
    skip: FAILURE_LIMITS[by] - 1,
  });
  return oldest && new Date(oldest.createdAt.getTime() + FAILURE_WINDOW_MS);
}

/** Counts the attempt as failed before the password is checked, so that guesses sent at once cannot overshoot. */
export async function countAttempt(installation: InstallationScope, attempt: Attempt): Promise<void> {
  const { failedSignIn } = installation.db;
  const { id } = await failedSignIn.create({ data: attempt });
  const byAccount = await blockedUntil(installation, 'uid', attempt.uid, id);
  const byAddress = await blockedUntil(installation, 'address', attempt.address, id);
  if (!byAccount && !byAddress) return;

  // A refused attempt does not prolong the block. But a customer who was blocked by others' failures, or by
  // mistyped UIDs, needs one row of their own, or staff could not see whom the block keeps out.
  const revealsBlock =
    !byAccount &&
    attempt.workspaceId !== null &&
    !(await failedSignIn.findFirst({
      where: {
        uid: attempt.uid,
        address: attempt.address,
        createdAt: recent(),
        id: { not: id },
      },
    }));
  if (!revealsBlock) await failedSignIn.deleteMany({ where: { id } });
  const untilMs = Math.max(Number(byAccount), Number(byAddress));
  throw new Refusal(customerFailures.sign_in_blocked, { until: new Date(untilMs).toISOString() });
}

const MAX_LISTED = 100;

async function blocksBy(
  installation: InstallationScope,
  by: CountedBy,
  values: string[],
): Promise<Map<string, Date>> {
  const blocks = new Map<string, Date>();
  for (const value of values.slice(0, MAX_LISTED)) {
    const until = await blockedUntil(installation, by, value);
    if (until) blocks.set(value, until);
  }
  return blocks;
}

/** The workspace's blocked accounts, and the blocked addresses that have tried one of its accounts. */
export async function listBlocks(
  installation: InstallationScope,
  workspaceId: string,
): Promise<SignInBlock[]> {
  const { db } = installation.within(workspaceId);
  const where = { createdAt: recent() };
  const accounts = await db.failedSignIn.groupBy({
    by: 'uid',
    where,
    having: { id: { _count: { gte: FAILURE_LIMITS.uid } } },
  });
  const addresses = await db.failedSignIn.groupBy({
    by: 'address',
    where,
    orderBy: { _max: { createdAt: 'desc' } },
    take: MAX_LISTED,
  });
  const byUid = await blocksBy(
    installation,
    'uid',
    accounts.flatMap(({ uid }) => uid ?? []),
  );
  const byAddress = await blocksBy(
    installation,
    'address',
    addresses.map(({ address }) => address),
  );
  const named = await db.account.findMany({ where: { uid: { in: [...byUid.keys()] } } });
  const names = new Map(named.map(({ uid, name }) => [uid, name]));
  const tried = await db.failedSignIn.groupBy({
    by: ['address', 'uid'],
    where: { ...where, address: { in: [...byAddress.keys()] } },
  });
  const triedFrom = (address: string): string[] =>
    tried.flatMap((row) => (row.address === address && row.uid) || []);
  return [
    ...[...byUid].map(([uid, until]) => ({
      uid,
      accountName: names.get(uid) ?? null,
      address: null,
      affectedUids: [uid],
      until,
    })),
    ...[...byAddress].map(([address, until]) => ({
      uid: null,
      accountName: null,
      address,
      affectedUids: triedFrom(address),
      until,
    })),
  ];
}
