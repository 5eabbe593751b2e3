import type { Feature } from '../../platform/feature.ts';
import { proxyRouter } from './router.ts';
export const proxy = {
  admin: { proxy: proxyRouter },
} satisfies Feature;
