import { createHmac, randomBytes } from 'node:crypto';

const PREFIX = 'whsec_';

export function createSecret(): string {
  return PREFIX + randomBytes(32).toString('base64');
}

/** The three headers of Standard Webhooks, with one signature for each secret. */
export function signedHeaders(secrets: string[], id: string, body: string): Record<string, string> {
  const seconds = String(Math.floor(Date.now() / 1000));
  const signatures = secrets.map((secret) => {
    const key = Buffer.from(secret.slice(PREFIX.length), 'base64');
    return `v1,${createHmac('sha256', key).update(`${id}.${seconds}.${body}`).digest('base64')}`;
  });
  return { 'webhook-id': id, 'webhook-timestamp': seconds, 'webhook-signature': signatures.join(' ') };
}
