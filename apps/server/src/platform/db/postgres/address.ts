const EXAMPLE = 'postgresql://user:password@host/database';

export function parameterOf(url: string, name: string): string | null {
  return new URLSearchParams(/\?(.*)/.exec(url)?.[1]).get(name);
}

/** What is wrong with a `DATABASE_URL`, without quoting it. */
export function faultOfAddress(url: string): string | undefined {
  // As in psql, the host may be left out for a socket: "user@/database?host=/folder".
  const parses = URL.canParse(url.replace('@/', '@localhost/'));
  const isPostgres = /^postgres(ql)?:/i.test(url);
  if (isPostgres && (/#.*@/.test(url) || (!parses && /\/\/.*[/?].*@/.test(url))))
    return 'has #, / or ? in its password. Percent-encode it: write %23, %2F or %3F';
  return isPostgres && parses ? undefined : `must be an address such as ${EXAMPLE}`;
}

/** node-postgres would check the certificate fully in these modes, which psql does not. */
export function withSslAsInPsql(url: string): string {
  const mode = parameterOf(url, 'sslmode');
  const differs =
    mode === 'require' || mode === 'prefer' || (mode === 'verify-ca' && parameterOf(url, 'sslrootcert'));
  return differs ? url.replace('?', '?uselibpqcompat=true&') : url;
}
