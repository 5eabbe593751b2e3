export { setPassword } from './auth/change-password.ts';
export { refuseCommonPassword } from './auth/common-passwords.ts';
export { createUser } from './auth/create-user.ts';
export { hasStaffCookie, ownerProcedure, selfProcedure, staffProcedure } from './auth/procedures.ts';
export { startSession } from './auth/start-session.ts';
export { writeGrant } from './members/grant-level.ts';
export { setUserDisabled } from './users/set-user-disabled.ts';
export { createWorkspace } from './workspaces/create-workspace.ts';
export { getWorkspace } from './workspaces/get-workspace.ts';
