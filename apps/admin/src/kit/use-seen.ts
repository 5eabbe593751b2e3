import { useState } from 'react';
import { errorData } from '../lib/errors.ts';

interface Seen<Shown> {
  shown: Shown;
  /** For the change's `catch`. It throws the refusal on, so that the form shows it. */
  renew: (refusal: unknown) => Promise<never>;
}

/**
 * What a dialog shows, and sends as `seen`. It stays as it was opened until the server calls it outdated, so that
 * nothing changes under a click, and the next click confirms the present state.
 */
export function useSeen<Shown>(
  opened: Shown,
  reload: () => Promise<Shown | undefined>,
  onRenewed?: (present: Shown) => void,
): Seen<Shown> {
  const [shown, setShown] = useState(opened);
  async function renew(refusal: unknown): Promise<never> {
    const present = errorData(refusal)?.reason === 'stale_version' ? await reload() : undefined;
    if (present !== undefined) {
      setShown(present);
      onRenewed?.(present);
    }
    throw refusal;
  }
  return { shown, renew };
}
