import { lazy } from 'react';
import type { PortalPage } from '../../lib/pages.ts';
import { CandidatePage, CompanyPage } from './link-page.tsx';
import { LINK_PATHS } from './prefetch.ts';

export const pages: PortalPage[] = [
  { path: LINK_PATHS.company, component: CompanyPage },
  { path: LINK_PATHS.candidate, component: CandidatePage },
  { path: '/admin/preview/:audience/:targetId', component: lazy(() => import('./preview-page.tsx')) },
];
