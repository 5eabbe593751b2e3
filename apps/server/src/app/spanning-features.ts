export { idempotency } from '../platform/idempotency/keyed-calls.ts';
export { audit } from './audit/feature.ts';
export { backups } from './backups/feature.ts';
export { installation } from './installation/feature.ts';
export { overview } from './overview/feature.ts';
export { privacy } from './privacy/feature.ts';
export { proxy } from './proxy/feature.ts';
export { setup } from './setup/feature.ts';
