import { useEffect, useEffectEvent } from 'react';

const ENTRY = 'customer-view';

/** Gives an open view an entry in the history, so that a phone's back button closes it and not the page. */
export function useBackCloses(isOpen: boolean, onClose: () => void): void {
  // The reader has an entry on top of this one.
  const onPop = useEffectEvent(() => history.state !== ENTRY && onClose());
  useEffect(() => {
    if (!isOpen) return;
    history.pushState(ENTRY, '');
    const listener = (): void => void onPop();
    window.addEventListener('popstate', listener);
    return () => {
      window.removeEventListener('popstate', listener);
      if (history.state === ENTRY) history.back();
    };
  }, [isOpen]);
}
