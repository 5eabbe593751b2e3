import * as guards from '@postern/guards';
import { initTRPC } from '@trpc/server';
import pg from 'pg';
import { z } from 'zod';

export const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });

export const SCHEMA = `
  CREATE TABLE sessions (token_hash text PRIMARY KEY, user_id text NOT NULL, expires_at timestamptz NOT NULL);
  CREATE TABLE members (user_id text, team_id text, role text NOT NULL, PRIMARY KEY (user_id, team_id));
  CREATE TABLE invoices (id text PRIMARY KEY, team_id text NOT NULL)`;

const roles = guards.defineRoles({
  guest: [],
  viewer: ['billing:read'],
  accountant: ['billing:read', 'billing:refund'],
});

/** One prepared statement for all the look-ups of an event-loop turn. It gets a list for each part of the key. */
function batched<Row>(name: string, text: string): (key: string[]) => Promise<Row | undefined> {
  return guards.createBatcher(async (keys: string[][]) => {
    const values = keys[0].map((_, part) => keys.map((key) => key[part]));
    const { rows } = await pool.query<Row & { position: string }>({ name, text, values });
    const byPosition = new Map(rows.map((row) => [Number(row.position), row]));
    return keys.map((_, index) => byPosition.get(index + 1));
  });
}

const findUser = batched<{ id: string }>(
  'session',
  `SELECT position, found.* FROM unnest((SELECT $1::text[])) WITH ORDINALITY AS asked(hash, position),
   LATERAL (SELECT user_id AS id FROM sessions WHERE token_hash = asked.hash AND expires_at > now() LIMIT 1) AS found`,
);

const findRole = batched<{ role: guards.RoleOf<typeof roles>; invoiceId: string }>(
  'role',
  `SELECT position, found.*
   FROM unnest((SELECT $1::text[]), (SELECT $2::text[])) WITH ORDINALITY AS asked(user_id, invoice_id, position),
   LATERAL (SELECT role, invoices.id AS "invoiceId" FROM invoices JOIN members USING (team_id)
     WHERE invoices.id = asked.invoice_id AND members.user_id = asked.user_id LIMIT 1) AS found`,
);

const t = initTRPC.context<guards.GuardContext>().create({ errorFormatter: guards.formatGuardError });
const session = guards.sessionCookie({ name: 'sid', find: (tokenHash) => findUser([tokenHash]) });
const signedIn = t.procedure.use(guards.authed({ authenticators: [session] }));

const refund = signedIn
  .input(z.object({ invoiceId: z.string() }))
  .use(
    guards.withAction({
      roles,
      action: 'billing:refund',
      target: (input) => input.invoiceId,
      lookup: (invoiceId, ctx) => findRole([ctx.user.id, invoiceId]),
    }),
  )
  .use(
    guards.rateLimited({
      limiter: guards.createLimiter({ postgres: pool }),
      policy: [
        { name: 'refunds-daily', limit: 100, windowMs: 86_400_000 },
        { name: 'refunds-hourly', limit: 10, windowMs: 3_600_000 },
      ],
      key: (ctx) => ctx.user.id,
    }),
  )
  .mutation(({ ctx }) => `refunded ${ctx.grant.invoiceId}`);

const invoices = signedIn.use(guards.anyUser('lists only what the roles allow')).query(async ({ ctx }) => {
  const { rows } = await pool.query<{ id: string }>(
    'SELECT id FROM invoices JOIN members USING (team_id) WHERE user_id = $1 AND role = ANY($2) ORDER BY id',
    [ctx.user.id, roles.thatCan('billing:read')],
  );
  return rows.map(({ id }) => id);
});

export const router = t.router({ refund, invoices });
guards.assertGuarded(router, { requirePermission: true });
