import { describeError } from '../lib/errors.ts';
import { uploadFile } from '../lib/files.ts';
import { createStore } from '../lib/store.ts';
import { toastLasting } from './toast.ts';

export interface Upload {
  key: number;
  url: string;
  file: File;
  controller: AbortController;
  fraction: number;
  problem?: string;
}

/** Running and refused uploads. They go on, and stay listed, when the user turns to another page. */
export const uploads = createStore<Upload[]>([]);
/** The addresses whose uploader is on screen. */
export const urlsInView = new Set<string>();

let started = 0;

addEventListener('beforeunload', (event) => {
  if (uploads.get().some(({ problem }) => !problem)) event.preventDefault();
});

function change({ key }: Upload, changes: Partial<Upload>): void {
  uploads.set(uploads.get().map((upload) => (upload.key === key ? { ...upload, ...changes } : upload)));
}

export function addUpload(url: string, file: File, problem?: string): Upload {
  const upload = { key: ++started, url, file, controller: new AbortController(), fraction: 0, problem };
  uploads.set([...uploads.get(), upload]);
  return upload;
}

export function discardUpload({ key, controller }: Upload): void {
  controller.abort();
  uploads.set(uploads.get().filter((upload) => upload.key !== key));
}

export async function sendUpload(
  upload: Upload,
  onUploaded?: (answer: unknown, file: File) => void,
): Promise<void> {
  const {
    url,
    file,
    controller: { signal },
  } = upload;
  try {
    const answer = await uploadFile(url, file, {
      signal,
      onProgress: (fraction) => change(upload, { fraction }),
    });
    discardUpload(upload);
    onUploaded?.(answer, file);
  } catch (error) {
    if (signal.aborted) return;
    change(upload, { problem: describeError(error) });
    if (!urlsInView.has(url)) toastLasting(file.name, describeError(error));
  }
}
