import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import { Agent } from 'node:https';
import { connect } from 'node:net';
import { deleteApp, initializeApp } from 'firebase-admin/app';
import { getAuth } from 'firebase-admin/auth';
import { onTestFinished } from 'vitest';
import { listen } from './harness.ts';

export const PROJECT = 'demo-guards';
export const googleKeys = generateKeyPairSync('rsa', { modulusLength: 2048 });

type Health = 'up' | 'failing' | 'silent';

/** The real firebase-admin, with all its requests led to a key server and user directory on loopback. */
export async function startFakeGoogle() {
  const state = {
    keys: 'up' as Health,
    users: 'up' as Health,
    user: { localId: 'uid-1' } as object | undefined,
  };
  const { port } = await listen(
    createServer((req, res) => {
      const lookup = req.url?.includes('accounts:lookup');
      const health = lookup ? state.users : state.keys;
      if (health === 'silent') return;
      res.writeHead(health === 'up' ? 200 : 500, { 'content-type': 'application/json' });
      const keys = { k1: googleKeys.publicKey.export({ type: 'spki', format: 'pem' }) };
      const answer = lookup ? { users: state.user && [state.user] } : keys;
      res.end(JSON.stringify(health === 'up' ? answer : { error: 'backend failure' }));
    }),
  );
  const httpAgent = Object.assign(new Agent(), { createConnection: () => connect(port, '127.0.0.1') });
  const credential = { getAccessToken: async () => ({ access_token: 'made-up', expires_in: 3600 }) };
  const app = initializeApp({ projectId: PROJECT, credential, httpAgent }, randomUUID());
  onTestFinished(() => deleteApp(app));
  return { state, auth: getAuth(app) };
}
