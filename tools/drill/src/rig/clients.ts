import { PosternError } from '@postern/sdk';
import { type portalClient, staffClient, tokenOf } from '@postern/server/testing/clients';
import { OWNER_EMAIL, PASSWORD } from '@postern/server/testing/server';
import { TRPCClientError } from '@trpc/client';

export type Headers = Record<string, string>;
export type StaffClient = ReturnType<typeof staffClient>;
export type PortalClient = ReturnType<typeof portalClient>;

/** The status of a call that got no answer from Postern: nginx's own, and a broken connection's. */
export const NO_ANSWER = 502;

let addresses = 0;

/** The replicas trust loopback, so this header makes a client with limits of its own. */
export function newAddress(): Headers {
  addresses++;
  return { 'x-forwarded-for': `10.${addresses >> 16}.${(addresses >> 8) & 255}.${addresses & 255}` };
}

export function bearer(linkOrToken: string): Headers {
  return { authorization: `Bearer ${tokenOf(linkOrToken)}` };
}

/** The owner's cookie. */
export async function signIn(url: string): Promise<Headers> {
  const response = await staffClient(url, newAddress()).fetch('/admin/trpc/auth.login', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ email: OWNER_EMAIL, password: PASSWORD }),
  });
  const cookie = response.headers.get('set-cookie')?.split(';')[0];
  if (!cookie) throw new Error(`The owner cannot sign in: ${await response.text()}`);
  return { cookie };
}

/** Rethrows whatever is not a failed call, so that a fault in the drill cannot pass for one in the server. */
export async function statusOf(call: Promise<unknown>): Promise<number> {
  try {
    await call;
    return 200;
  } catch (error) {
    if (error instanceof PosternError) return error.status ?? NO_ANSWER;
    if (error instanceof TRPCClientError) return error.data?.httpStatus ?? NO_ANSWER;
    throw error;
  }
}

export function tally(values: (string | number)[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  return counts;
}
