import { lazy } from 'react';
import type { PortalPage } from '../../lib/pages.ts';

export const pages: PortalPage[] = [
  { path: '/portal/customer', component: lazy(() => import('./customer-page.tsx')) },
  { path: '/portal/customer/password', component: lazy(() => import('./password-page.tsx')) },
];
