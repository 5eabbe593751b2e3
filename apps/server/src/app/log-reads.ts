import type { AnyTRPCProcedure } from '@trpc/server';
import { type ReadingCall, recordCall } from '../modules/delivery/index.ts';
import type { Context } from '../platform/context.ts';
import { Download } from '../platform/files/download.ts';
import type { FileRoute } from '../platform/http/file-routes.ts';

/** The staff's queries that show ratings, results or a report. */
const SHOWS_RESULTS = ['consensus.get', 'washUp.get', 'texts.get', 'reports.draft', 'preview.report'];

/** The downloads of reports, documents, results and a person's data, by link and by staff. */
const SHOWS_FILE = /^\/(admin|portal)\/files\/(.+\/)?(reports|documents|results|candidate-data)\//;

interface Step {
  ctx: Context & Pick<ReadingCall, 'scope' | 'link' | 'grant'>;
  input: Pick<ReadingCall, 'reportId' | 'documentId'> | undefined;
  next(): Promise<{ ok: boolean; data?: unknown }>;
}

async function logRead({ ctx: { scope, link, grant, http }, input, next }: Step): Promise<unknown> {
  const result = await next();
  if (!result.ok || !result.data || http.request.method === 'HEAD') return result;
  const { reportId, documentId } = input ?? {};
  const [isFile, isResumed] = [result.data instanceof Download, 'range' in http.request.headers];
  await recordCall({ scope, link, grant, reportId, documentId, isFile, isResumed });
  return result;
}

/**
 * Puts a step between the guards and the handler of all that shows results or files, which holds the answer back
 * until it is in the read log. It is done here because the log belongs to a later module than some of them.
 */
export function logReads(staffProcedures: Record<string, AnyTRPCProcedure>, files: FileRoute[]): void {
  const queries = SHOWS_RESULTS.map((path) => {
    const procedure = staffProcedures[path];
    if (!procedure) throw new Error(`The read log names ${path}, which does not exist`);
    return procedure;
  });
  const downloads = files.filter(({ method, url }) => method === 'GET' && SHOWS_FILE.test(url));
  for (const { _def } of [...queries, ...downloads.map(({ procedure }) => procedure)]) {
    const { middlewares } = _def as typeof _def & { middlewares: object[] };
    if (!middlewares.includes(logRead)) middlewares.splice(-1, 0, logRead);
  }
}
