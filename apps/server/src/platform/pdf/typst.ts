import { fileURLToPath } from 'node:url';
import { NodeCompiler, type NodeTypstDocument } from '@myriaddreamin/typst-ts-node-compiler';
import { collectGarbage } from '../collect-garbage.ts';
import { fontFolders } from './fonts.ts';

// The build copies the folder next to the bundle.
const TEMPLATES = fileURLToPath(new URL('./template/', import.meta.url));

let compiler: NodeCompiler | undefined;

/** Lends the compiler with these files beside the templates, and then makes it forget all that it has seen. */
export function withTypst<Result>(
  files: Record<string, Uint8Array | undefined>,
  work: (typst: NodeCompiler) => Result,
): Result {
  compiler ??= NodeCompiler.create({ workspace: TEMPLATES, fontArgs: [{ fontPaths: fontFolders() }] });
  try {
    for (const [name, bytes] of Object.entries(files)) {
      if (bytes) compiler.mapShadow(TEMPLATES + name, Buffer.from(bytes));
    }
    return work(compiler);
  } finally {
    compiler.resetShadow();
    compiler.evictCache(0);
  }
}

/** `data` reaches the template as JSON, so no text in it is ever read as markup. */
export function compile(typst: NodeCompiler, template: string, data: object): NodeTypstDocument {
  const outcome = typst.compile({
    mainFilePath: TEMPLATES + template,
    inputs: { data: JSON.stringify(data) },
  });
  const { result } = outcome;
  if (result) return result;
  const problems: { message: string }[] = outcome.takeError()?.shortDiagnostics ?? [];
  throw new Error(`Typst could not set ${template}: ${problems.map(({ message }) => message).join('; ')}`);
}

const MAX_PAGES_HELD = 40;
let pagesHeld = 0;

/** A document's pages are freed only with its handle. */
export async function freePages(count: number): Promise<void> {
  pagesHeld += count;
  if (pagesHeld < MAX_PAGES_HELD) return;
  pagesHeld = 0;
  await collectGarbage();
}
