import { lazy } from 'react';
import type { PortalPage } from '../../lib/pages.ts';

export const pages: PortalPage[] = [
  { path: '/portal/lost', component: lazy(() => import('./lost-page.tsx')) },
];
