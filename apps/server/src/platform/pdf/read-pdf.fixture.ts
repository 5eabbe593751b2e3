import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';

/** What a reader finds on each page, and where (in points from the lower left corner). */
export async function readPdf(bytes: Uint8Array) {
  const loading = getDocument({ data: new Uint8Array(bytes), verbosity: 0 });
  const pdf = await loading.promise;
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const { items } = await (await pdf.getPage(number)).getTextContent();
    const runs = items.filter((item) => 'str' in item);
    pages.push({ runs, text: runs.map(({ str, hasEOL }) => str + (hasEOL ? ' ' : '')).join('') });
  }
  const bookmarks = ((await pdf.getOutline()) ?? []).map(({ title }) => title);
  await loading.destroy();
  return { pages, bookmarks, text: pages.map(({ text }) => text).join(' ') };
}
