import { fileURLToPath } from 'node:url';

// This file and the bundle that it ends up in both lie three folders below the root.
function fromRoot(path: string): string {
  return fileURLToPath(new URL(`../../../${path}`, import.meta.url));
}

export const MIGRATIONS_FOLDER: string = fromRoot('prisma/migrations');
export const WEB_APP_FOLDERS = { admin: fromRoot('apps/admin/dist'), portal: fromRoot('apps/portal/dist') };
