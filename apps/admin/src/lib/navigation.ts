import type { Language, Level } from '@postern/contract/common';
import type { Icon } from '@tabler/icons-react';
import { type AnyRoute, useRouter } from '@tanstack/react-router';
import { useLanguage } from './i18n.ts';
import { atLeast, useMe } from './session.ts';

/** The sidebar has two groups: `sidebar` for daily work, `manage` below it. The others are rows of tabs. */
export type NavArea = 'sidebar' | 'manage' | 'engagement' | 'candidate' | 'settings' | 'installation';

export interface NavData {
  area: NavArea;
  label: Record<Language, string>;
  order: number;
  icon?: Icon;
  /** A level on what the area is about (workspace, engagement or candidate), or owning the installation. */
  needs?: Level | 'owner';
  /** Further path segments after the workspace's id, under which a sidebar entry is the current one. */
  alsoUnder?: string[];
}

declare module '@tanstack/react-router' {
  interface StaticDataRouteOption {
    nav?: NavData;
  }
}

export interface NavEntry extends Omit<NavData, 'label'> {
  label: string;
  /** With `$params` still in it; links fill them from the current address. */
  to: string;
  isIndex: boolean;
}

export function permits(nav: NavData, level: Level | null | undefined, isOwner: boolean): boolean {
  if (nav.needs === 'owner') return isOwner;
  return !nav.needs || atLeast(level, nav.needs);
}

/** The area's entries that this user may open, found in the routes' `staticData`. */
export function useNavigation(area: NavArea, level: Level | null | undefined): NavEntry[] {
  const routes: AnyRoute[] = Object.values(useRouter().routesById);
  const language = useLanguage();
  const { isOwner } = useMe();
  return routes
    .flatMap(({ options, fullPath }): NavEntry[] => {
      const nav = options.staticData?.nav;
      if (nav?.area !== area || !permits(nav, level, isOwner)) return [];
      return [
        {
          ...nav,
          label: nav.label[language],
          to: fullPath.replace(/\/$/, ''),
          isIndex: fullPath.endsWith('/'),
        },
      ];
    })
    .sort((first, second) => first.order - second.order);
}
