import { fileOf, jsonOf } from './answers.ts';
import type { Transport } from './transport.ts';
import type { CallOptions } from './types.ts';

interface FileMethods {
  upload(route: string, input: object, file: File, options?: CallOptions): Promise<unknown>;
  download(route: string, input: object, options?: CallOptions): Promise<File>;
}

/** Fields fill the route's `:names`; the others go into the query. */
function urlOf(base: URL, route: string, input: object): URL {
  const fields = new URLSearchParams();
  for (const [name, value] of Object.entries(input)) if (value != null) fields.set(name, String(value));
  const path = route.replace(/:(\w+)/g, (_match, name: string) => {
    const value = fields.get(name) ?? '';
    // Dots survive encoding, and a segment of nothing else would lead to another route.
    if (/^\.{0,2}$/.test(value)) throw new TypeError(`${route} needs a valid ${name}.`);
    fields.delete(name);
    return encodeURIComponent(value);
  });
  return new URL(`/admin/files${path}?${fields}`, base);
}

export function createFileMethods(send: Transport, base: URL): FileMethods {
  return {
    async upload(route, input, file, options) {
      if (typeof file?.name !== 'string')
        throw new TypeError('Pass a File, such as new File([bytes], "Report.pdf").');
      const headers = {
        'content-type': 'application/octet-stream',
        'x-file-name': encodeURIComponent(file.name),
      };
      return jsonOf(
        await send({ url: urlOf(base, route, input), method: 'POST', headers, body: file }, options),
      );
    },
    async download(route, input, options) {
      return fileOf(await send({ url: urlOf(base, route, input), method: 'GET' }, options));
    },
  };
}
