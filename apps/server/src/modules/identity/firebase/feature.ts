import type { Feature } from '../../../platform/feature.ts';
import { firebaseRouter } from './router.ts';
export const firebase = {
  admin: { firebase: firebaseRouter },
  duringMaintenance: ['firebase.exchange', 'firebase.login', 'firebase.status'],
  // Firebase's cookies have no session row that a backup could leave out.
  afterRestore: `INSERT INTO "FirebaseCutoff" ("userId", "endedAt") SELECT id, now() FROM "User" WHERE kind = 'staff'
    ON CONFLICT ("userId") DO UPDATE SET "endedAt" = now()`,
} satisfies Feature;
