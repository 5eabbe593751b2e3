import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import Provider, { type JWK } from 'oidc-provider';

export interface Account {
  email?: string;
  email_verified?: boolean;
  name?: string;
  amr?: string[];
}

export interface Oidc {
  issuer: string;
  /** The settings with which Postern uses it. */
  env: Record<string, string>;
  /** By subject, which is also what its sign-in page asks for. */
  accounts: Map<string, Account>;
  /** Registers the client. Call it once Postern's address is known. */
  admit(redirectUri: string): void;
  /** Signs with a new key from now on, and withdraws the old one. */
  rotateKey(): void;
  /** Answers in the provider's place if it returns true. */
  intercept: ((request: IncomingMessage, response: ServerResponse) => boolean) | undefined;
  stop(): Promise<void>;
  /** Listens on the same port again. */
  resume(): Promise<void>;
}

const CLIENT = { client_id: 'postern', client_secret: 'made-up secret+/=' };
const SIGN_IN_PAGE = `<!doctype html><html lang="en"><title>Made-up provider</title><link rel="icon" href="data:,">
  <form method="post"><label>Account <input name="account"></label><button>Continue</button></form>`;

function newKey(): JWK {
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  return { ...privateKey.export({ format: 'jwk' }), kid: randomUUID() };
}

/** The library's own pages load a font from the internet. An unknown account is turned away. */
async function interact(
  provider: Provider,
  { accounts }: Oidc,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  if (request.method === 'GET') return void response.setHeader('content-type', 'text/html').end(SIGN_IN_PAGE);
  const accountId = new URLSearchParams(await text(request)).get('account') ?? '';
  const account = accounts.get(accountId);
  if (!account) return provider.interactionFinished(request, response, { error: 'access_denied' });
  const grant = new provider.Grant({ accountId, clientId: CLIENT.client_id });
  grant.addOIDCScope('openid email profile');
  await provider.interactionFinished(request, response, {
    login: { accountId, amr: account.amr },
    consent: { grantId: await grant.save() },
  });
}

function createListener(oidc: Oidc, redirectUri: string): RequestListener {
  const provider = new Provider(oidc.issuer, {
    clients: [{ ...CLIENT, redirect_uris: [redirectUri] }],
    jwks: { keys: [newKey()] },
    cookies: { keys: ['made up'] },
    pkce: { required: () => true },
    claims: { openid: ['sub', 'amr'], email: ['email', 'email_verified'], profile: ['name'] },
    features: { devInteractions: { enabled: false } },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    findAccount: (_context, sub) => ({ accountId: sub, claims: () => ({ ...oidc.accounts.get(sub), sub }) }),
  });
  const serve = provider.callback();
  return (request, response) =>
    void (request.url?.startsWith('/interaction/')
      ? interact(provider, oidc, request, response)
      : serve(request, response));
}

/** A real OpenID Connect provider on loopback. As `localhost` it is another site than a Postern at 127.0.0.1. */
export async function startOidc(): Promise<Oidc> {
  let listener: RequestListener | undefined;
  let redirectUri = '';
  const server = createServer(
    (request, response) => oidc.intercept?.(request, response) || listener?.(request, response),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const issuer = `http://localhost:${port}`;

  const oidc: Oidc = {
    issuer,
    env: { OIDC_ISSUER: issuer, OIDC_CLIENT_ID: CLIENT.client_id, OIDC_CLIENT_SECRET: CLIENT.client_secret },
    accounts: new Map(),
    intercept: undefined,
    admit(uri) {
      redirectUri = uri;
      oidc.rotateKey();
    },
    rotateKey() {
      listener = createListener(oidc, redirectUri);
    },
    stop: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
    resume: async () => void (await once(server.listen(port, '127.0.0.1'), 'listening')),
  };
  return oidc;
}
