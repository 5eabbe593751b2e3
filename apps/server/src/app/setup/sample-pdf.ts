import type { Language } from '@postern/contract/common';
import { renderPdf } from '../../platform/pdf/render-pdf.ts';
import type { PdfSection } from '../../platform/pdf/spec.ts';
import { SAMPLE_TEXTS } from './sample-texts.ts';
export async function samplePdf(language: Language, candidateName: string): Promise<Buffer> {
  const texts = SAMPLE_TEXTS[language];
  const title = `${texts.report}: ${candidateName}`;
  const sections = texts.sections.flatMap(([heading, body]): PdfSection[] => [
    { kind: 'chapter', eyebrow: title, title: heading, startsPage: true },
    { kind: 'text', text: body },
    { kind: 'text', text: texts.madeUp },
  ]);
  return Buffer.from((await renderPdf({ title, language, senderName: texts.workspace, sections })).bytes);
}
