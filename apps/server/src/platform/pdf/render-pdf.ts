import { Piscina } from 'piscina';
import type { PdfSpec, RenderedPdf, Stamping } from './spec.ts';

const FROM_SOURCE = import.meta.url.endsWith('.ts');
const TIME_LIMIT_MS = 120_000;
const EXTRA_MS_PER_SECTION = 10;

// One thread leaves the other cores to requests. It ends when idle, which gives back the fonts' memory.
const pool = new Piscina({
  filename: new URL(FROM_SOURCE ? './render.worker.source.mjs' : './render.worker.js', import.meta.url).href,
  minThreads: 0,
  maxThreads: 1,
  idleTimeout: 60_000,
  // V8 collects later the more it may use, so these also set the usual size.
  resourceLimits: { maxOldGenerationSizeMb: 512, maxYoungGenerationSizeMb: 16 },
});

function run<Result>(
  name: 'typeset' | 'stamp' | 'findUnprintable',
  input: unknown,
  extraMs = 0,
): Promise<Result> {
  return pool.run(input, { name, signal: AbortSignal.timeout(TIME_LIMIT_MS + extraMs) });
}

/** Sets a PDF on a worker thread. Characters that have no font come out as "[…]". */
export function renderPdf(spec: PdfSpec): Promise<RenderedPdf> {
  return run('typeset', spec, spec.sections.length * EXTRA_MS_PER_SECTION);
}

export function stampPdf(stamping: Stamping): Promise<Uint8Array> {
  return run('stamp', stamping);
}

/** The words that `renderPdf` could not print in full. */
export function findUnprintable(texts: string[]): Promise<string[]> {
  return run('findUnprintable', texts);
}
