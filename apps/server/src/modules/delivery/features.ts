export { approvals } from './approvals/feature.ts';
export { documents } from './documents/feature.ts';
export { invitations } from './invitations/feature.ts';
export { links } from './links/feature.ts';
export { notes } from './notes/feature.ts';
export { portal } from './portal/feature.ts';
export { reports } from './reports/feature.ts';
