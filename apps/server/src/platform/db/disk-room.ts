import { statfsSync } from 'node:fs';

/** Files may not take this. PostgreSQL survives a full disk in a table, but not in its write-ahead log. */
const RESERVE_BYTES: number = 32 * 1024 * 1024;

export function hasRoom(folder: string, bytes: number): boolean {
  const { bavail, bsize, blocks } = statfsSync(folder);
  // Some network file systems report no size at all.
  return blocks === 0 || bavail * bsize - bytes >= RESERVE_BYTES;
}

/** Fails as a full disk does, while the database still has room to go on. */
export function assertRoom(folder: string, bytes: number): void {
  if (hasRoom(folder, bytes)) return;
  const message = `ENOSPC: too little space is left on the disk that holds ${folder}.`;
  throw Object.assign(new Error(message), { code: 'ENOSPC', syscall: 'statfs' });
}
