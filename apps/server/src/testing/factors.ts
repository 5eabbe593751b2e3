import { createHash, generateKeyPairSync, randomBytes, sign } from 'node:crypto';
import { isoCBOR } from '@simplewebauthn/server/helpers';
import { createTRPCClient, httpLink } from '@trpc/client';
import { TOTP } from 'otpauth';
import type { AdminRouter } from '../app/router.ts';
import type { TestServer, TestUser } from './server.ts';

type Api = TestUser['api'];

/** A client that keeps the cookies it is given, at an address of its own. */
export function newBrowser(server: TestServer, address = server.newAddress()) {
  const jar = new Map<string, string>();
  const cookie = () => [...jar].map((pair) => pair.join('=')).join('; ');
  const link = httpLink({
    url: `${server.url}/admin/trpc`,
    headers: () => ({ ...address, cookie: cookie() }),
    async fetch(url, init) {
      const response = await fetch(url, init as RequestInit);
      for (const line of response.headers.getSetCookie())
        jar.set(...(line.split(/[=;]/, 2) as [string, string]));
      return response;
    },
  });
  return { api: createTRPCClient<AdminRouter>({ links: [link] }), cookie };
}

/** What an authenticator app shows, now or some half-minutes on. */
export function appCode(secret: string, steps = 0) {
  return new TOTP({ secret }).generate({ timestamp: Date.now() + steps * 30_000 });
}

/** The present code is then used up, so the next one is `appCode(secret, 1)`. */
export async function addApp(api: Api) {
  const { secret } = await api.factors.beginAuthenticator.mutate();
  return { secret, ...(await api.factors.addAuthenticator.mutate({ code: appCode(secret) })) };
}

const sha256 = (data: string | Buffer) => createHash('sha256').update(data).digest();
const FLAGS = { present: 1, verified: 4, withKey: 64 };

/** A device in software, with one Ed25519 passkey for the test server. */
export function newDevice(server: TestServer) {
  const { publicKey, privateKey } = generateKeyPairSync('ed25519');
  const rawId = randomBytes(16);
  const id = rawId.toString('base64url');
  const credential = { id, rawId: id, type: 'public-key' } as const;
  const site = server.url.replace('127.0.0.1', 'localhost');
  const head = (flags: number) => Buffer.concat([sha256('localhost'), Buffer.from([flags, 0, 0, 0, 0])]);
  const encode = (...entries: [string | number, unknown][]) => isoCBOR.encode(new Map(entries) as never);
  const text = (bytes: Uint8Array) => Buffer.from(bytes).toString('base64url');
  const clientData = (data: object) => Buffer.from(JSON.stringify(data));
  return {
    create({ challenge }: { challenge: string }) {
      const x = Buffer.from(publicKey.export({ format: 'jwk' }).x!, 'base64url');
      const authData = Buffer.concat([
        head(FLAGS.present | FLAGS.verified | FLAGS.withKey),
        Buffer.alloc(17),
        Buffer.from([rawId.length]),
        rawId,
        encode([1, 1], [3, -8], [-1, 6], [-2, new Uint8Array(x)]),
      ]);
      const response = {
        clientDataJSON: text(clientData({ type: 'webauthn.create', challenge, origin: site })),
        attestationObject: text(
          encode(['fmt', 'none'], ['attStmt', new Map()], ['authData', new Uint8Array(authData)]),
        ),
      };
      return { passkey: { ...credential, response } };
    },
    answer({ challenge }: { challenge: string }, { origin = site, isVerified = true } = {}) {
      const data = head(FLAGS.present | (isVerified ? FLAGS.verified : 0));
      const client = clientData({ type: 'webauthn.get', challenge, origin });
      const signature = text(sign(null, Buffer.concat([data, sha256(client)]), privateKey));
      const response = { clientDataJSON: text(client), authenticatorData: text(data), signature };
      return { passkey: { ...credential, response } };
    },
  };
}

export async function addPasskey(server: TestServer, api: Api) {
  const device = newDevice(server);
  const added = await api.factors.addPasskey.mutate(device.create(await api.factors.beginPasskey.mutate()));
  return { device, ...added };
}

/** They store a challenge, which replaces the session's earlier one, and change no account. */
export const ONLY_CHALLENGES = ['beginLogin', 'beginConfirm', 'beginPasskey', 'beginAuthenticator'].map(
  (name) => `factors.${name}`,
);

/** For the walks: gives a new user what each call needs, and returns its input. */
export function factorCalls(server: TestServer): Record<string, (user: TestUser) => Promise<object>> {
  const withApp = ({ api }: TestUser) => addApp(api).then(() => ({}));
  return {
    'factors.giveUp': async () => ({}),
    'factors.confirm': async ({ password }) => ({ proof: { kind: 'password', password } }),
    'factors.addPasskey': async ({ api }) =>
      newDevice(server).create(await api.factors.beginPasskey.mutate()),
    'factors.addAuthenticator': async ({ api }) => ({
      code: appCode((await api.factors.beginAuthenticator.mutate()).secret),
    }),
    'factors.removeAuthenticator': withApp,
    'factors.renewRecoveryCodes': withApp,
    'factors.removePasskey': async ({ api }) => {
      await addPasskey(server, api);
      return { passkeyId: (await api.factors.list.query()).passkeys[0]!.id };
    },
    'factors.login': async ({ api }) =>
      (await addPasskey(server, api)).device.answer(await api.factors.beginLogin.mutate()),
    'resets.complete': async ({ id: userId, password }) => ({
      token: new URL((await server.owner.api.resets.issue.mutate({ userId })).url).hash.slice(1),
      password,
    }),
  };
}
