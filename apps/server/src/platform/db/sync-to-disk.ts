import fs from 'node:fs';
import { join } from 'node:path';

/** Syncs a file, or a folder's list of names. */
export function syncPath(path: string): void {
  // Windows can neither sync a folder nor a file that is open for reading only.
  const isFolder = fs.statSync(path).isDirectory();
  if (isFolder && process.platform === 'win32') return;
  const fd = fs.openSync(path, isFolder ? 'r' : 'r+');
  try {
    fs.fsyncSync(fd);
  } finally {
    fs.closeSync(fd);
  }
}

export function syncTree(folder: string): void {
  for (const name of fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }))
    syncPath(join(folder, name));
  syncPath(folder);
}
