import { lazy } from 'react';
import type { PortalPage } from '../../lib/pages.ts';

const component = lazy(() => import('./privacy-page.tsx'));

export const pages: PortalPage[] = [
  { path: '/portal/privacy', component },
  { path: '/portal/privacy/:workspaceId', component },
];
