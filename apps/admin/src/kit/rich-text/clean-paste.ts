import { withoutWordSymbols } from '@postern/contract/word-symbols';
import { HEADING_LEVEL } from './editor-document.ts';

/** What the author does not see as part of the text: comments, tracked deletions and hidden words. */
const UNSEEN = [
  'del',
  '.msoDel',
  '.TrackChangeTextDeletion',
  '.MsoCommentReference',
  '[style*="mso-element:comment"]',
  '[style*="mso-hide:all"]',
  '[style*="display:none"]',
].join();
const HEADINGS = 'h1, h2, h3, h4, h5, h6, [role=heading], .MsoTitle, .MsoSubtitle';
const MARKER = '[style*="mso-list:ignore" i]';
const WINGDINGS = '[style*="font-family:wingdings" i]:not(:has(*))';
/** Word writes the bullets of Symbol and Wingdings as private characters. */
const BULLET_LINE = /^\s*(?:[•·▪◦\uf0a7\uf0b7\uf0d8\uf0fc]\s+|[o§]\t)/;

interface ListLine {
  element: Element;
  isNested: boolean;
  tag: 'ol' | 'ul';
}

/** Word for the desktop writes a list as paragraphs with a marker, and Word for the web as one list for each item. */
function readListLine(element: Element): ListLine | undefined {
  const webLevel = element.getAttribute('data-aria-level');
  if (webLevel) {
    return {
      element,
      isNested: webLevel !== '1',
      tag: element.closest('ol, ul')?.matches('ol') ? 'ol' : 'ul',
    };
  }
  // A list made with a style, such as "List Bullet 2", has its level in that style's name.
  const level =
    /mso-list:l\d+\s+level(\d+)/i.exec(element.getAttribute('style') ?? '')?.[1] ??
    /^MsoList(?:Bullet|Number)(\d)/.exec(element.className)?.[1];
  const marker = element.querySelector(MARKER)?.textContent.trim();
  if (!(level || marker) || element.closest('li')) return undefined;
  const tag = /^\(?(\d|\p{L}+[.)])/u.test(marker ?? '') ? 'ol' : 'ul';
  return { element, isNested: (level ?? '1') !== '1', tag };
}

function listAtEnd(parent: Element, tag: string): Element {
  const last = parent.lastElementChild;
  return last?.matches(tag) ? last : parent.appendChild(parent.ownerDocument.createElement(tag));
}

function hasTextBetween(first: Element, second: Element): boolean {
  const range = first.ownerDocument.createRange();
  range.setStartAfter(first);
  range.setEndBefore(second);
  return range.toString().trim() !== '';
}

function rebuildLists(page: Document): void {
  let run: Element | undefined;
  for (const { element, isNested, tag } of [...page.querySelectorAll('p, li')].flatMap(
    (element) => readListLine(element) ?? [],
  )) {
    const outermost = element.closest('ol, ul') ?? element;
    if (!run || hasTextBetween(run, element)) {
      run = page.createElement('div');
      outermost.before(run);
    }
    const item = page.createElement('li');
    item.append(...element.childNodes);
    listAtEnd((isNested && run.lastElementChild?.lastElementChild) || run, tag).append(item);
    element.remove();
  }
}

/** Word turns a typed "-->" into an "à" that only the Wingdings font draws as an arrow. */
function readSymbols(page: Document): void {
  for (const symbols of page.querySelectorAll(WINGDINGS)) {
    symbols.textContent = symbols.textContent.replace(/[!-~\u00a1-\u00ff]/g, (letter) =>
      String.fromCharCode(0xf000 + letter.charCodeAt(0)),
    );
  }
}

/** Rewrites pasted HTML so that the editor recognises its lists and headings. The editor's schema drops the rest. */
export function cleanPastedHtml(html: string): string {
  if (html.includes('data-pm-slice')) return html;
  const page = new DOMParser().parseFromString(html, 'text/html');
  // Word breaks its lines anywhere, also after the colon in a style.
  for (const styled of page.querySelectorAll('[style]')) {
    styled.setAttribute('style', styled.getAttribute('style')?.replace(/:\s+/g, ':') ?? '');
  }
  for (const unseen of page.querySelectorAll(UNSEEN)) unseen.remove();
  for (const element of page.querySelectorAll(HEADINGS)) {
    const heading = page.createElement(`h${HEADING_LEVEL}`);
    heading.append(...element.childNodes);
    element.replaceWith(heading);
  }
  rebuildLists(page);
  for (const marker of page.querySelectorAll(MARKER)) marker.remove();
  for (const block of page.querySelectorAll('p, ol, ul')) {
    if (block.textContent.trim() === '') block.remove();
  }
  readSymbols(page);
  return withoutWordSymbols(page.body.innerHTML);
}

/** HTML for plain text that has lines with bullets. Nothing for any other text. */
export function bulletsAsHtml(text: string): string | undefined {
  const lines = text.split(/\r\n?|\n/);
  if (!lines.some((line) => BULLET_LINE.test(line))) return undefined;
  const box = document.createElement('div');
  for (const line of lines) {
    const isItem = BULLET_LINE.test(line);
    const element = document.createElement(isItem ? 'li' : 'p');
    element.textContent = line.replace(BULLET_LINE, '');
    (isItem ? listAtEnd(box, 'ul') : box).append(element);
  }
  return box.innerHTML;
}
