import { createHash } from 'node:crypto';
import { createMemory } from '../memory.ts';
import { renderPdf } from './render-pdf.ts';
import type { PdfSpec, RenderedPdf } from './spec.ts';

export type Render = (spec: PdfSpec) => Promise<RenderedPdf>;

const recall = createMemory<RenderedPdf>(4);

function spellBytes(_key: string, value: unknown): unknown {
  return value instanceof Uint8Array ? Buffer.from(value).toString('base64') : value;
}

/** `renderPdf` for a copy of this row that is never stored. It is set again only when anything in it has changed. */
export function recallingPdfOf(id: string): Render {
  return (spec) =>
    recall(id, createHash('sha256').update(JSON.stringify(spec, spellBytes)).digest('hex'), () =>
      renderPdf(spec),
    );
}
