import type { Page } from '@postern/contract/common';
import type { UseInfiniteQueryResult, UseQueryResult } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { FailurePage } from '../../components/failure-page.tsx';
import { LoadingPage } from '../../components/loading-page.tsx';
import { endsAccess, failureOf } from '../../lib/failure.ts';
import { type FileSource, OnFileGone } from '../reader/use-file.ts';
import type { Note, Report } from './contents.ts';
import { Letter } from './letter.tsx';
import { useTexts } from './texts.ts';

export const NOTE_PAGES = { getNextPageParam: (page: Page<Note>): string | null => page.nextCursor };

interface Props {
  report: UseQueryResult<Report, unknown>;
  notes: UseInfiniteQueryResult<{ pages: Page<Note>[] }, unknown>;
  files: FileSource;
}

/** The letter once all of it is there. A passing failure leaves it on screen; a revoked link takes it away. */
export function LoadedLetter({ report, notes, files }: Props): ReactNode {
  const t = useTexts();
  const [wasOutdated, setOutdated] = useState(false);
  const { hasNextPage, isFetching, isError, fetchNextPage } = notes;
  useEffect(() => {
    if (hasNextPage && !isFetching && !isError) void fetchNextPage();
  }, [hasNextPage, isFetching, isError, fetchNextPage]);

  async function catchUp(): Promise<void> {
    const [{ isSuccess }] = await Promise.all([report.refetch(), notes.refetch()]);
    setOutdated(isSuccess);
  }

  const error = report.error ?? notes.error;
  const failure = error ? failureOf(error) : undefined;
  if (report.data && notes.data && !hasNextPage && !(failure && endsAccess(failure))) {
    return (
      <OnFileGone value={catchUp}>
        {wasOutdated && (
          <div role="alert" className="banner">
            {t('caughtUp')}
          </div>
        )}
        <Letter report={report.data} notes={notes.data.pages.flatMap(({ items }) => items)} files={files} />
      </OnFileGone>
    );
  }
  if (!failure) return <LoadingPage />;
  function retry(): void {
    if (report.error) void report.refetch();
    if (notes.error) void notes.refetch();
  }
  return <FailurePage failure={failure} onRetry={retry} />;
}
