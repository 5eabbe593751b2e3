import type { ComponentType } from 'react';

export interface PageProps {
  /** The values of the path's `:name` segments, as they stand in the address. */
  params: Record<string, string>;
}

/** A feature lists its pages in its `pages.ts`, as `export const pages: PortalPage[]`. */
export interface PortalPage {
  /** Such as `/portal/privacy/:workspaceId`. */
  path: string;
  component: ComponentType<PageProps>;
}

/** A feature's `footer.tsx` exports `Footer`, which is shown at the foot of every page. */
export interface FooterProps {
  /** Unknown while a page loads, and behind a link that opens nothing. */
  workspaceId: string | undefined;
}

export function matchPath(pattern: string, pathname: string): PageProps['params'] | undefined {
  const expression = new RegExp(`^${pattern.replace(/:(\w+)/g, '(?<$1>[^/]+)')}/?$`);
  const match = expression.exec(pathname);
  return match ? { ...match.groups } : undefined;
}
