import type { Level } from '@postern/contract/common';
import { Link, Outlet, useMatches } from '@tanstack/react-router';
import { type ReactNode, useEffect, useRef } from 'react';
import { type NavArea, permits, useNavigation } from '../lib/navigation.ts';
import { useMe } from '../lib/session.ts';
import { useCommonTexts } from '../lib/texts.ts';
import classes from './route-tabs.module.css';
import { Forbidden } from './states.tsx';

type Held = Level | null | undefined;

/** The child route, unless its entry in one of these areas needs more than the user holds. */
export function PermittedOutlet({ areas, level }: { areas: NavArea[]; level: Held }): ReactNode {
  const { isOwner } = useMe();
  const isRefused = useMatches().some(
    ({ staticData: { nav } }) => nav && areas.includes(nav.area) && !permits(nav, level, isOwner),
  );
  return isRefused ? <Forbidden /> : <Outlet />;
}

/** The area's routes as a row of tabs, and the current one below it. */
export function RouteTabs({ area, level }: { area: NavArea; level?: Held }): ReactNode {
  const t = useCommonTexts();
  const entries = useNavigation(area, level);
  const row = useRef<HTMLElement>(null);
  // On a phone, the current tab may lie beyond the edge.
  useEffect(() => {
    const reveal = (): void =>
      row.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'center' });
    // The tabs' widths are final only once the font is there.
    void document.fonts.ready.then(reveal);
  }, []);
  return (
    <>
      {entries.length > 1 && (
        <nav ref={row} className={classes.tabs} aria-label={t('sections')}>
          {entries.map(({ to, label, isIndex }) => (
            <Link
              key={to}
              to={to}
              className={classes.tab}
              activeOptions={{ exact: isIndex, includeSearch: false }}
            >
              {label}
            </Link>
          ))}
        </nav>
      )}
      <PermittedOutlet areas={[area]} level={level} />
    </>
  );
}
