import { reportFailures } from '@postern/contract/reports';
import { findUnprintable } from '../../../platform/pdf/render-pdf.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { Draft } from './draft-reports.ts';

const MAX_WORDS_NAMED = 20;

function textsOf(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsOf) : [];
}

/** Waits for the rendering thread, so never call it inside a transaction. */
export function unprintableIn(drafts: Draft[]): Promise<string[]> {
  return findUnprintable([...new Set(drafts.flatMap(({ snapshot }) => textsOf(snapshot)))]);
}

export function refuseOmissions(words: string[]): void {
  if (words.length === 0) return;
  throw new Refusal(reportFailures.report_unprintable, {
    words: [...new Set(words)].slice(0, MAX_WORDS_NAMED),
  });
}
