import { createServer, type Server } from 'node:http';
import { assertGuarded, authed, formatGuardError, fromNode, type GuardContext } from '@postern/guards';
import { apiKey } from '@postern/guards/api-key';
import { betterAuthSession } from '@postern/guards/better-auth';
import { createNodeHandler } from '@postern/guards/node';
import { oidcBearer } from '@postern/guards/oidc';
import { initTRPC } from '@trpc/server';
import type { Auth } from 'better-auth';
import { traceDecision } from './tracing.js';

/** People come with better-auth's cookie, other services with a provider's token, and scripts with a key. */
export function createApiServer(
  auth: Auth,
  issuer: string,
  usersByKeyHash: Map<string, { name: string }>,
): Server {
  const t = initTRPC.context<GuardContext>().create({ errorFormatter: formatGuardError });
  const signedIn = authed({
    authenticators: [
      apiKey({ prefix: 'acme_', find: (keyHash) => usersByKeyHash.get(keyHash) }),
      oidcBearer({ issuer, audience: 'https://api.example.com', find: (claims) => ({ name: claims.sub }) }),
      betterAuthSession(auth),
    ],
  });
  const router = t.router({
    me: t.procedure.use(signedIn).query(({ ctx }) => `${ctx.user.name} by ${ctx.credential.kind}`),
  });
  assertGuarded(router);

  return createServer(
    createNodeHandler({
      router,
      createContext: ({ req, res }) => ({ request: fromNode(req, res), onGuardDecision: traceDecision }),
    }),
  );
}
