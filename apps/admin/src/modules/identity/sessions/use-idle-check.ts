import { useEffect } from 'react';
import { CHECK_EVERY_MS } from '../../../lib/attendance.ts';
import { trpc } from '../../../lib/trpc.ts';

/** Under an idle timeout, keeps the session of somebody who only reads or types, and clears a screen that was left. */
export function useIdleCheck(hasTimeout: boolean): void {
  const utils = trpc.useUtils();
  useEffect(() => {
    if (!hasTimeout) return;
    const timer = setInterval(() => utils.auth.me.invalidate(), CHECK_EVERY_MS);
    return () => clearInterval(timer);
  }, [hasTimeout, utils]);
}
