import type { Language } from '@postern/contract/common';
import type { ReportLook } from '@postern/contract/look';
import type { ReportBlock } from '@postern/contract/report-outline';

export type PdfSection =
  | ReportBlock
  /** A large heading with a bookmark. It starts a page, unless `room` of the present one is free: half, by default. */
  | { kind: 'chapter'; eyebrow: string; title: string; room?: number; startsPage?: boolean }
  /** The headings that follow belong to no chapter. */
  | { kind: 'appendix' }
  /** Widths are shares of the page's width. */
  | { kind: 'table'; columns: { label: string; share: number }[]; rows: string[][] };

export type PdfLook = Pick<ReportLook, 'colour' | 'typeface' | 'cover' | 'footer'>;

/** A whole PDF as plain data, so that it can be handed to another thread. */
export interface PdfSpec {
  /** Stands in the file's properties and at the foot of each page. */
  title: string;
  language: Language;
  senderName: string;
  /** Stands in the file's properties. */
  date?: Date;
  look?: PdfLook | undefined;
  /** Both are PNGs. */
  logo?: Uint8Array | undefined;
  signature?: Uint8Array | undefined;
  front?: { eyebrow: string; title: string; facts: [label: string, value: string][] };
  sections: PdfSection[];
  watermark?: string | undefined;
}

export interface RenderedPdf {
  bytes: Uint8Array<ArrayBuffer>;
  pageCount: number;
}

/** A line for the head of each page of a finished PDF. */
export interface Stamping {
  bytes: Uint8Array;
  label: string;
  name: string;
  day: string;
}
