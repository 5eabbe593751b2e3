import type { ReportSnapshot } from '@postern/contract/reports';
import { idAt } from '../growth/people.ts';
import type { Call } from '../http.ts';

export const READERS = 2000;

const SENTENCE = 'A made-up sentence about how the candidate worked. ';
const COMPETENCIES = ['Analysis', 'Communication', 'Leadership', 'Planning', 'Resilience', 'Teamwork'];

const SNAPSHOT: ReportSnapshot = {
  format: 1,
  audience: 'candidate',
  language: 'en',
  senderName: 'Example Assessments',
  logoId: null,
  engagementTitle: 'Team lead',
  companyName: 'Example Ltd',
  scale: [1, 2, 3, 4, 5].map((value) => ({ value, label: `Level ${value}`, description: SENTENCE })),
  competencies: COMPETENCIES.map((name) => ({ name, description: SENTENCE })),
  candidates: [
    {
      id: 'x',
      name: 'Made-up',
      summary: SENTENCE.repeat(15),
      results: COMPETENCIES.map(() => ({ score: 3, comment: SENTENCE.repeat(3) })),
      notes: [],
    },
  ],
  notes: [],
};

/** Ten candidates to an engagement, each with a link, a report and a document. It names only the release's columns. */
export const LOAD_READERS: string = `
  CREATE FUNCTION pg_temp.id(kind text, n int) RETURNS text LANGUAGE sql IMMUTABLE
    RETURN lpad(to_hex(n), 8, '0') || '-0000-7000-8000-' || lpad(kind, 12, '0');
  CREATE TEMP VIEW reader AS SELECT n, pg_temp.id('c', n) AS id, pg_temp.id('e', n / 10) AS engagement,
    pg_temp.id('0', 0) AS workspace FROM generate_series(0, ${READERS - 1}) AS n;

  INSERT INTO "Workspace" (id, name, "timeZone", language, "contactName", "contactEmail")
    VALUES (pg_temp.id('0', 0), 'Example Assessments', 'UTC', 'en', 'Made-up Contact', 'contact@example.com');
  INSERT INTO "Engagement" (id, "workspaceId", title, "companyName", language)
    SELECT engagement, workspace, 'Team lead', 'Example Ltd', 'en' FROM reader WHERE n % 10 = 0;
  INSERT INTO "Candidate" (id, "workspaceId", "engagementId", name)
    SELECT id, workspace, engagement, 'Made-up ' || n FROM reader;
  INSERT INTO "Link" (id, "workspaceId", "engagementId", "candidateId", audience, "targetId", "tokenHash")
    SELECT pg_temp.id('1', n), workspace, engagement, id, 'candidate', id,
      encode(sha256(lpad(n::text, 64, '0')::bytea), 'hex') FROM reader;
  INSERT INTO "Report" (id, "workspaceId", "engagementId", "candidateId", audience, "targetId", version, status, snapshot, fingerprint)
    SELECT pg_temp.id('2', n), workspace, engagement, id, 'candidate', id, 1, 'released',
      '${JSON.stringify(SNAPSHOT)}', 'made-up' FROM reader;
  INSERT INTO "StoredFile" (id, "workspaceId", "contentType", size, sha256)
    SELECT pg_temp.id('f', n), workspace, 'application/pdf', 0, encode(sha256(''), 'hex') FROM reader;
  INSERT INTO "Document" (id, "workspaceId", "engagementId", "candidateId", "fileId", title, "fileName", "releasedToCandidateAt")
    SELECT pg_temp.id('d', n), workspace, engagement, id, pg_temp.id('f', n), 'Feedback', 'Feedback.pdf', now() FROM reader;`;

/** The call of a turn, and a text that the right answer holds. */
export function readerCall(turn: number): [call: Call, expected: string] {
  const reader = turn % READERS;
  const headers = {
    authorization: `Bearer ${String(reader).padStart(64, '0')}`,
    // Readers come from many addresses. One alone would meet the portal's limit.
    'x-forwarded-for': `198.18.${(turn >> 8) & 255}.${turn & 255}`,
  };
  return [{ method: 'GET', path: '/portal/trpc/candidate.report', headers }, `"id":"${idAt('2', reader)}"`];
}
