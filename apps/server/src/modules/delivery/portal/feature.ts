import type { Feature } from '../../../platform/feature.ts';
import { previewFileRoutes, previewRouter } from './preview-router.ts';
import { candidateRouter, companyRouter, portalFileRoutes } from './router.ts';
export const portal = {
  admin: { preview: previewRouter },
  portal: { candidate: candidateRouter, company: companyRouter },
  files: [...portalFileRoutes, ...previewFileRoutes],
} satisfies Feature;
