import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useRef } from 'react';
import { fetchFile, type Received } from './fetch-file.ts';

/** Where this reader's files are, and what proves that they may have them. */
export interface FileSource {
  base: string;
  headers: Record<string, string>;
}

export interface PortalFile {
  url: string;
  headers: Record<string, string>;
  name: string;
  isPdf: boolean;
}

export interface LoadedFile {
  query: UseQueryResult<Blob>;
  load(): Promise<Blob | undefined>;
  save(): Promise<void>;
}

/** A file that is fetched when first needed, and then only once, however often it is read or saved. */
export function useFile(file: PortalFile): LoadedFile {
  const received = useRef<Received>({ parts: [], etag: '' });
  const query = useQuery({
    queryKey: ['file', file.url],
    queryFn: () => fetchFile(file.url, file.headers, received.current),
    enabled: false,
  });
  async function load(): Promise<Blob | undefined> {
    return query.data ?? (await query.refetch({ cancelRefetch: false })).data;
  }
  async function save(): Promise<void> {
    const blob = await load();
    if (!blob) return;
    // A blob's address has our origin. Untyped, an uploaded web page can only be saved and never run.
    const href = URL.createObjectURL(
      blob.slice(0, blob.size, file.isPdf ? 'application/pdf' : 'application/octet-stream'),
    );
    Object.assign(document.createElement('a'), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
  return { query, load, save };
}
