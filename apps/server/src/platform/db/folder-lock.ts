/// <reference path="./fs-native-extensions.d.ts" />
import { closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
// Pinned: version 1.6 crashes Node 20 as it loads.
import { tryLock } from 'fs-native-extensions';
import { StartupError } from '../startup-error.ts';

export class FolderInUseError extends StartupError {}

/** Returns the way to unlock. The operating system holds the lock, so a crash leaves none behind. */
export function lockFolder(folder: string): () => void {
  const fd = openSync(join(folder, 'lock'), 'a', 0o600);
  if (tryLock(fd)) return () => closeSync(fd);
  closeSync(fd);
  throw new FolderInUseError(
    `Another Postern process is using the database in ${folder}. Stop it, or set another DATA_DIR.`,
  );
}
