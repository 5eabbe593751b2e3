import { fromHeaders, GuardError } from '@postern/guards';
import { headers } from 'next/headers';
import type { ReactNode } from 'react';
import { router } from '@/server/router';

export default async function Page(): Promise<ReactNode> {
  const caller = router.createCaller({ request: fromHeaders(await headers()) });
  try {
    return <p>{`Signed in as ${(await caller.me()).name}`}</p>;
  } catch (error) {
    if (error instanceof GuardError) return <p>{error.message}</p>;
    throw error;
  }
}
