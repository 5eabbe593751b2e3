import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { TRPCClientError } from '@trpc/client';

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

async function fetchFile({ url, headers }: PortalFile): Promise<Blob> {
  const response = await fetch(url, { headers });
  if (!response.ok) throw TRPCClientError.from(await response.json());
  return response.blob();
}

export interface LoadedFile {
  query: UseQueryResult<Blob>;
  load(): Promise<Blob | undefined>;
  save(): Promise<void>;
}

/** A file that is fetched when first needed, and then only once, however often it is read or saved. */
export function useFile(file: PortalFile): LoadedFile {
  const query = useQuery({ queryKey: ['file', file.url], queryFn: () => fetchFile(file), enabled: false });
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
