export { auth } from './auth/feature.ts';
export { firebase } from './firebase/feature.ts';
export { mailWording } from './mail-wording/feature.ts';
export { members } from './members/feature.ts';
export { services } from './services/feature.ts';
export { sso } from './sso/feature.ts';
export { users } from './users/feature.ts';
export { workspaces } from './workspaces/feature.ts';
