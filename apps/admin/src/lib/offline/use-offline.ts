import { useEffect, useEffectEvent } from 'react';
import { createStore } from '../store.ts';
import { leaveIfSignedOut, refresh, trpcClient } from '../trpc.ts';
import { isCutOff, kept, NEVER_KEPT } from './offline-link.ts';

const RENEW_MS = 10 * 60_000;
const PROBE_MS = 3000;

/** Whether the dashboard itself would load with no network. Browsers allow that only over https. */
export const appOnDevice = createStore<'loading' | 'ready' | 'impossible'>('loading');

async function installApp(): Promise<void> {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) throw new Error('No service worker');
  await navigator.serviceWorker.register('/admin/service-worker.js');
  await navigator.serviceWorker.ready;
}

/**
 * Makes a screen survive a reload with no network. `keepMore` asks, with `kept()`, for what the screen
 * needs besides its own query.
 */
export function useOffline(keepMore: () => Promise<unknown>): void {
  const prepare = useEffectEvent(async () => {
    await Promise.allSettled([trpcClient.auth.me.query(undefined, kept()), keepMore()]);
    await installApp().then(
      () => appOnDevice.set('ready'),
      () => appOnDevice.set(navigator.serviceWorker?.controller ? 'ready' : 'impossible'),
    );
  });
  useEffect(() => {
    const run = (): void => void prepare();
    run();
    const timer = setInterval(run, RENEW_MS);
    // A cut may have broken off the first attempt.
    addEventListener('online', run);
    return () => {
      clearInterval(timer);
      removeEventListener('online', run);
    };
  }, []);
}

/** While kept answers are on screen, looks out for the server, and then loads everything afresh. */
export function useReconnection(): void {
  const isCut = isCutOff.useValue();
  useEffect(() => {
    if (!isCut) return;
    const timer = setInterval(() => {
      const signal = AbortSignal.timeout(3 * PROBE_MS);
      trpcClient.auth.me.query(undefined, { ...NEVER_KEPT, signal }).then(() => {
        isCutOff.set(false);
        void refresh();
      }, leaveIfSignedOut);
    }, PROBE_MS);
    return () => clearInterval(timer);
  }, [isCut]);
}
