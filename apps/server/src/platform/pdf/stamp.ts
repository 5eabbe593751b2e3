import { SANS } from './fonts.ts';
import { createPrinter } from './printable.ts';
import type { Stamping } from './spec.ts';
import { compile, freePages, withTypst } from './typst.ts';

/** The same file and line give the same bytes, so a download can be resumed. */
export async function stamp({ bytes, label, name, day }: Stamping): Promise<Uint8Array> {
  // Loaded late, since most threads only ever set reports.
  const { layOver } = await import('./objects/lay-over.ts');
  const printer = createPrinter(name);
  const data = { label, day, name: printer.print(name), fonts: [...new Set([SANS, ...printer.families()])] };
  const sheet = withTypst({}, (typst) =>
    typst.pdf(compile(typst, 'stamp.typ', data), { creationTimestamp: 0 }),
  );
  await freePages(1);
  return layOver(bytes, sheet);
}
