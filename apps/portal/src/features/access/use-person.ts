import { useEffect, useState } from 'react';

const SIGNS = ['pointerdown', 'pointermove', 'click', 'touchstart', 'wheel', 'keydown'];

/** Whether somebody has touched, scrolled or typed. A mail scanner runs the page's scripts, and does none of it. */
export function useSignOfPerson(): boolean {
  const [isThere, setThere] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    let restingAt: string | undefined;
    function notice(event: Event): void {
      if (!event.isTrusted) return;
      if (event instanceof PointerEvent && event.type === 'pointermove') {
        // Browsers also report a pointer that merely rests over a new page.
        const at = `${event.screenX} ${event.screenY}`;
        restingAt ??= at;
        if (at === restingAt) return;
      }
      setThere(true);
      listening.abort();
    }
    for (const sign of SIGNS)
      addEventListener(sign, notice, { signal: listening.signal, passive: true, capture: true });
    return () => listening.abort();
  }, []);
  return isThere;
}
