import type { ReportSnapshot } from '@postern/contract/reports';
import { createToken, hashToken } from '@postern/guards';
import { type Database, searchTermsOf } from '../postern.ts';
import { MADE_UP_WORKSPACE } from '../stacks/seed-users.ts';
import { personAt } from './people.ts';

export const ENTRIES_PER_PERSON = 10;

export interface Firm {
  people: number;
  workspaceId: string;
  sessionToken: string;
}

const SNAPSHOT: ReportSnapshot = {
  format: 1,
  audience: 'candidate',
  language: 'en',
  senderName: 'Example Assessments',
  logoId: null,
  engagementTitle: 'Team lead',
  companyName: 'Example Ltd',
  scale: [1, 2, 3].map((value) => ({ value, label: `Level ${value}`, description: '' })),
  competencies: [{ name: 'Analysis', description: '' }],
  candidates: [{ id: 'x', name: 'Made-up', summary: '', results: [{ score: 2, comment: '' }], notes: [] }],
  notes: [],
};

const PEOPLE = `INSERT INTO person SELECT * FROM jsonb_to_recordset($1)
  AS given(n int, name text, email text, uid text, terms text[])`;

/** Ten candidates to an engagement. Each person is a candidate with a link and a report, and a customer. */
function rowsOf(workspace: string, actor: string): string {
  const entries = `person, generate_series(1, ${ENTRIES_PER_PERSON}) AS step`;
  return `
  CREATE FUNCTION pg_temp.id(kind text, n int) RETURNS text LANGUAGE sql IMMUTABLE
    RETURN lpad(to_hex(n), 8, '0') || '-0000-7000-8000-' || lpad(kind, 12, '0');
  CREATE TEMP VIEW candidate AS SELECT *, pg_temp.id('c', n) AS id, pg_temp.id('e', n / 10) AS engagement FROM person;

  INSERT INTO "Engagement" (id, "workspaceId", title, "companyName", language)
    SELECT engagement, '${workspace}', 'Team lead', 'Example Ltd', 'en' FROM candidate WHERE n % 10 = 0;
  INSERT INTO "Candidate" (id, "workspaceId", "engagementId", name, email)
    SELECT id, '${workspace}', engagement, name, email FROM candidate;
  INSERT INTO "Link" (id, "workspaceId", "engagementId", "candidateId", audience, "targetId", "tokenHash")
    SELECT pg_temp.id('1', n), '${workspace}', engagement, id, 'candidate', id,
      encode(sha256(lpad(n::text, 64, '0')::bytea), 'hex') FROM candidate;
  INSERT INTO "Report" (id, "workspaceId", "engagementId", "candidateId", audience, "targetId", version, status, snapshot, fingerprint)
    SELECT pg_temp.id('2', n), '${workspace}', engagement, id, 'candidate', id, 1, 'released',
      '${JSON.stringify(SNAPSHOT)}', 'made-up' FROM candidate;

  INSERT INTO "Account" (id, "workspaceId", uid, name, email, "searchTerms", balance, "totalGranted", "entryCount")
    SELECT pg_temp.id('a', n), '${workspace}', uid, name, email, terms, 1000, 1000, ${ENTRIES_PER_PERSON} FROM person;
  INSERT INTO "LedgerEntry" ("workspaceId", uid, position, kind, amount, "balanceAfter", "keyHash")
    SELECT '${workspace}', uid, step, 'top_up', 100, 100 * step, repeat(step::text, 32) FROM ${entries} ORDER BY uid;
  INSERT INTO "AuditEntry" (id, "workspaceId", "actorId", action, "targetType", "targetId")
    SELECT pg_temp.id('3', n * ${ENTRIES_PER_PERSON} + step - 1), '${workspace}', '${actor}',
      CASE WHEN step > 2 THEN 'account.charged' ELSE 'candidate.updated' END,
      CASE WHEN step > 2 THEN 'account' ELSE 'candidate' END,
      CASE WHEN step > 2 THEN uid ELSE pg_temp.id('c', n) END FROM ${entries} ORDER BY n;`;
}

const LOOSE_INDEXES = `SELECT indexname, indexdef FROM pg_indexes
  WHERE schemaname = 'public' AND tablename IN ('Account', 'AuditEntry') AND indexdef NOT LIKE 'CREATE UNIQUE%'`;

/** One workspace. To save minutes, foreign keys go unchecked and the largest indexes are built afterwards. */
export async function seedFirm(database: Database, people: number): Promise<Firm> {
  const { prisma } = database;
  const { id: workspaceId } = await prisma.workspace.create({ data: MADE_UP_WORKSPACE });
  const sessionToken = createToken();
  const { id: userId } = await prisma.user.create({ data: { name: 'Made-up Admin', isOwner: true } });
  const expiresAt = new Date(Date.now() + 3_600_000);
  await prisma.session.create({ data: { userId, tokenHash: hashToken(sessionToken), expiresAt } });
  await prisma.permission.create({
    data: { userId, workspaceId, entityType: 'workspace', entityId: workspaceId, level: 'admin' },
  });

  const rows = Array.from({ length: people }, (_, n) => {
    const person = personAt(n);
    return { n, ...person, terms: searchTermsOf(person) };
  });
  await database.transaction(async (sql) => {
    const indexes = await sql.query<{ indexname: string; indexdef: string }>(LOOSE_INDEXES);
    await sql.exec(`SET LOCAL session_replication_role = replica; SET LOCAL jit = off;
      SET LOCAL maintenance_work_mem = '512MB'; SET LOCAL work_mem = '256MB';
      CREATE TEMP TABLE person (n int, name text, email text, uid text, terms text[])`);
    await sql.query(PEOPLE, [JSON.stringify(rows)]);
    for (const { indexname } of indexes) await sql.exec(`DROP INDEX "${indexname}"`);
    await sql.exec(rowsOf(workspaceId, userId));
    for (const { indexdef } of indexes) await sql.exec(indexdef);
  });
  await database.exec('VACUUM ANALYZE');
  return { people, workspaceId, sessionToken };
}
