import { describeGuards, type GuardDescription } from '@postern/guards';
import type { AnyTRPCProcedure } from '@trpc/server';
import { linkPageProcedure } from '../../modules/delivery/index.ts';
import { ENDPOINTS, FILE_ROUTES } from '../router.ts';

export interface RouteRow {
  method: string;
  path: string;
  guards: string;
  level: string;
  limit: string;
}

const SHELL = 'an empty page; its data comes through procedures';

/** What is served without a procedure. A test holds this list to the real server. */
const OPEN_ROUTES: Record<string, string> = {
  '/healthz': 'says only that the process runs',
  '/readyz': 'says only that the database answers',
  '/metrics': 'needs METRICS_TOKEN as a bearer token, and exists only when that is set',
  '/': 'redirects',
  '/admin': 'redirects',
  '/admin/*': SHELL,
  '/portal/*': SHELL,
};

function nameOf({ kind, credentials = [], target, reason }: GuardDescription): string {
  if (kind === 'authed') return `authed(${credentials.join('|')})`;
  const detail = reason ?? target;
  return detail ? `${kind}(${detail})` : kind;
}

function rowOf(method: string, path: string, guards: GuardDescription[]): RouteRow {
  const limits = guards.flatMap(({ policy }) => policy ?? []);
  return {
    method,
    path,
    guards: guards.map(nameOf).join(' > '),
    level: guards.flatMap(({ level }) => level ?? []).join(', '),
    limit: limits
      .map(({ name, limit, windowMs = 0 }) =>
        limit === undefined ? `${name} (a setting)` : `${name} ${limit}/${windowMs / 1000}s`,
      )
      .join(', '),
  };
}

export function listRoutes(): RouteRow[] {
  const rows = [
    ...ENDPOINTS.flatMap(({ prefix, router }) =>
      Object.entries<AnyTRPCProcedure>(router._def.procedures).map(([path, procedure]) =>
        rowOf(
          procedure._def.type === 'mutation' ? 'POST' : 'GET',
          `${prefix}/${path}`,
          describeGuards(procedure),
        ),
      ),
    ),
    ...FILE_ROUTES.map(({ method, url, procedure }) => rowOf(method, url, describeGuards(procedure))),
    ...(['company', 'candidate'] as const).map((audience) =>
      rowOf('GET', `/portal/${audience}/:token`, describeGuards(linkPageProcedure(audience))),
    ),
    rowOf('GET', '/metrics', [{ kind: 'authed', credentials: ['METRICS_TOKEN'] }]),
    ...Object.entries(OPEN_ROUTES).map(([path, reason]) => rowOf('GET', path, [{ kind: 'public', reason }])),
  ];
  const key = ({ path, method }: RouteRow): string => `${path} ${method}`;
  return rows.sort((a, b) => Number(key(a) > key(b)) - Number(key(a) < key(b)));
}

function routeTable(): string {
  const rows = [
    { method: 'METHOD', path: 'PATH', level: 'LEVEL', limit: 'LIMIT', guards: 'GUARDS' },
    ...listRoutes(),
  ];
  const columns = (['method', 'path', 'level', 'limit'] as const).map((key) => {
    const width = Math.max(...rows.map((row) => row[key].length));
    return (row: RouteRow) => (row[key] || '-').padEnd(width);
  });
  return rows.map((row) => [...columns.map((cell) => cell(row)), row.guards].join('  ')).join('\n');
}

export function printRoutes({ json }: { json?: boolean }): void {
  console.log(json ? JSON.stringify(listRoutes(), null, 2) : routeTable());
}
