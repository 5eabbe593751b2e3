import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { requireProgram } from './programs.ts';

/** Writes a self-signed `fullchain.pem` and its `privkey.pem` into the folder. */
export function createCertificate(folder: string, host: string): { key: string; cert: string } {
  const subject = ['-subj', `/CN=${host}`, '-addext', `subjectAltName=DNS:${host}`];
  const output = ['-keyout', 'privkey.pem', '-out', 'fullchain.pem'];
  execFileSync(
    requireProgram('openssl'),
    ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', ...subject, ...output],
    {
      cwd: folder,
      stdio: 'pipe',
    },
  );
  const read = (name: string): string => readFileSync(join(folder, name), 'utf8');
  return { key: read('privkey.pem'), cert: read('fullchain.pem') };
}
