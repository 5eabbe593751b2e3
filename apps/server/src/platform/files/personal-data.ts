import { Readable } from 'node:stream';
import type { Scope } from '../db/scope.ts';
import { Download } from './download.ts';
import { readWholeFile } from './read-file.ts';

export interface FileRef {
  fileId: string;
  fileName: string;
}

/** Everything held about one person. The files are still to be read. */
export interface PersonalData<Data extends object = object> {
  data: Data;
  files: FileRef[];
}

export interface ExportedFile {
  fileName: string;
  base64: string;
}

export async function readExportedFile(scope: Scope, { fileId, fileName }: FileRef): Promise<ExportedFile> {
  return { fileName, base64: (await readWholeFile(scope, fileId)).toString('base64') };
}

/** What was done with the given things, without who did it: staff are other people. */
export function historyOf(
  { db }: Scope,
  targetIds: string[],
): Promise<{ action: string; createdAt: Date }[]> {
  return db.auditEntry.findMany({
    where: { targetId: { in: targetIds } },
    select: { action: true, createdAt: true },
    orderBy: { id: 'asc' },
  });
}

// Holds one file at a time, however many the person has.
async function* jsonOf(scope: Scope, { data, files }: PersonalData): AsyncGenerator<string> {
  yield `${JSON.stringify(data, null, 2).slice(0, -'\n}'.length)},\n  "files": [`;
  for (const [index, file] of files.entries()) {
    yield `${index ? ',' : ''}\n    ${JSON.stringify(await readExportedFile(scope, file))}`;
  }
  yield '\n  ]\n}\n';
}

export function downloadPersonalData(scope: Scope, personal: PersonalData): Download {
  const json = Readable.from(jsonOf(scope, personal), { objectMode: false });
  return new Download('personal-data.json', 'application/json; charset=utf-8', json);
}

/** The columns that an export omits from a candidate's rows, since they say only where those lie. */
export const PLACE_COLUMNS = { workspaceId: true, engagementId: true, candidateId: true } as const;
