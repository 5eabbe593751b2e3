import type { ReportCandidate, ReportSnapshot } from '@postern/contract/reports';

/** The part of a report that scores are read against. */
export type Framework = Pick<ReportSnapshot, 'scale' | 'competencies'>;

export type PdfSection =
  | { kind: 'title'; eyebrow: string; title: string; facts: [label: string, value: string][] }
  | { kind: 'heading'; text: string }
  | { kind: 'text'; text: string }
  /** Widths are shares of the page's width. */
  | { kind: 'table'; columns: { label: string; share: number }[]; rows: string[][] }
  | { kind: 'comparison'; framework: Framework; candidates: ReportCandidate[] }
  | { kind: 'profile'; framework: Framework; candidate: ReportCandidate }
  /** What the scale's levels and the competencies mean. */
  | { kind: 'legend'; framework: Framework }
  /** Starts a page, with a large heading and a bookmark. */
  | { kind: 'chapter'; eyebrow: string; title: string };

/** A whole PDF as plain data, so that it can be handed to another thread. */
export interface PdfSpec {
  /** Stands in the file's properties and at the foot of each page. */
  title: string;
  language: ReportSnapshot['language'];
  senderName: string;
  /** A PNG. */
  logo?: Uint8Array | undefined;
  sections: PdfSection[];
  watermark?: string | undefined;
  /** Stops at the end of the first page: the rest is not in the file at all. */
  firstPageOnly?: boolean;
}

export interface RenderedPdf {
  bytes: Uint8Array<ArrayBuffer>;
  pageCount: number;
}
