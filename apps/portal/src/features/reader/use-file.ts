import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { createContext, use, useEffect, useEffectEvent, useRef } from 'react';
import { WHEN_THERE_IS_ROOM } from '../../lib/api.ts';
import { errorData, failureOf } from '../../lib/failure.ts';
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
  save(afresh?: boolean): Promise<void>;
}

/** Hears that a file is gone, and so that the page around it is out of date. */
export const OnFileGone = createContext<(() => void) | undefined>(undefined);

/** A file that is fetched when first needed, and then only once, however often it is read or saved. */
export function useFile(file: PortalFile, isInView = false): LoadedFile {
  const received = useRef<Received>({ parts: [], etag: '' });
  const isSaveOwed = useRef(false);
  const onGone = use(OnFileGone);
  const query = useQuery({
    queryKey: ['file', file.url],
    queryFn: () => fetchFile(file.url, file.headers, received.current),
    enabled: false,
    ...WHEN_THERE_IS_ROOM,
  });
  async function load(afresh = false): Promise<Blob | undefined> {
    if (query.data && !afresh) return query.data;
    const { data, error } = await query.refetch({ cancelRefetch: false });
    if (!error) return data;
    if (failureOf(error).kind === 'unknown' || errorData(error)?.reason === 'code_required') onGone?.();
    return undefined;
  }
  async function save(afresh = false): Promise<void> {
    const blob = await load(afresh);
    isSaveOwed.current = !blob;
    if (!blob) return;
    // A blob's address has our origin. Untyped, an uploaded web page can only be saved and never run.
    const href = URL.createObjectURL(
      blob.slice(0, blob.size, file.isPdf ? 'application/pdf' : 'application/octet-stream'),
    );
    Object.assign(document.createElement('a'), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  // A corrected report keeps its card under a new address, and what was asked of the old version goes on with it.
  const goOn = useEffectEvent((_url: string) => {
    received.current = { parts: [], etag: '' };
    if (isSaveOwed.current) void save();
    else if (isInView) void load();
  });
  useEffect(() => goOn(file.url), [file.url]);
  return { query, load, save };
}
