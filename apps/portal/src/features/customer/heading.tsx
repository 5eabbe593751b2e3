import type { ReactNode } from 'react';

function arrive(heading: HTMLElement | null): void {
  if (!heading) return;
  heading.focus({ preventScroll: true });
  window.scrollTo(0, 0);
}

/** The views share one address, so each takes the focus to its top as a new page would. */
export function Heading({ children }: { children: ReactNode }): ReactNode {
  return (
    <h1 ref={arrive} tabIndex={-1} dir="auto" className="view-heading">
      {children}
    </h1>
  );
}
