import { importFailures } from '@postern/contract/import';
import { Piscina } from 'piscina';
import { Refusal } from '../../../platform/refusal.ts';
import { checkWorkbook } from './check-workbook.ts';
import type { Grid } from './grid.ts';

const FROM_SOURCE = import.meta.url.endsWith('.ts');
const TIME_LIMIT_MS = 30_000;

// The limits of memory and time stop whatever `checkWorkbook` does not foresee.
const pool = new Piscina<Uint8Array, Grid[]>({
  filename: new URL(FROM_SOURCE ? './workbook.worker.source.mjs' : './workbook.worker.js', import.meta.url)
    .href,
  name: 'readSheets',
  minThreads: 0,
  maxThreads: 1,
  idleTimeout: 30_000,
  resourceLimits: { maxOldGenerationSizeMb: 256 },
});

function ranOut(error: unknown): boolean {
  return error instanceof Error && (error.name === 'AbortError' || /memory limit/.test(error.message));
}

export async function readWorkbook(bytes: Buffer): Promise<Grid[]> {
  try {
    await checkWorkbook(bytes);
    return await pool.run(bytes, { signal: AbortSignal.timeout(TIME_LIMIT_MS) });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(ranOut(error) ? importFailures.workbook_too_large : importFailures.workbook_unreadable);
  }
}
