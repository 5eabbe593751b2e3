import type { ImportCandidatesInput, ImportLayout, ImportResult } from '@postern/contract/import';
import { keepPreviousData, skipToken, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { errorData } from '../../../lib/errors.ts';
import { IN_BACKGROUND, trpcClient } from '../../../lib/trpc.ts';

export type Choices = Pick<
  ImportCandidatesInput,
  'encoding' | 'sheet' | 'headerRow' | 'columns' | 'decisions'
>;

export interface ChosenFile {
  /** Tells two files of one name apart. */
  key: number;
  input: Pick<ImportCandidatesInput, 'engagementId' | 'fileName' | 'base64'>;
}

/** A refusal is an answer too: the choices that may mend it stay on screen. */
export interface Preview {
  result?: ImportResult;
  refusal?: unknown;
  layout?: ImportLayout;
}

async function fetchPreview({ input }: ChosenFile, choices: Choices): Promise<Preview> {
  try {
    const result = await trpcClient.candidates.import.mutate(
      { ...input, ...choices, dryRun: true },
      IN_BACKGROUND,
    );
    return { result, layout: result.layout };
  } catch (refusal) {
    const data = errorData(refusal);
    if (data?.code !== 'BAD_REQUEST' && data?.code !== 'PAYLOAD_TOO_LARGE') throw refusal;
    return { refusal, layout: data.details?.layout as ImportLayout | undefined };
  }
}

/** A query, so that it is loaded again whenever the screen may be out of date. */
export function useImportPreview(
  file: ChosenFile | undefined,
  choices: Choices,
  isPaused: boolean,
): UseQueryResult<Preview> {
  return useQuery({
    queryKey: ['import-preview', file?.key, choices],
    enabled: !isPaused,
    queryFn: file ? () => fetchPreview(file, choices) : skipToken,
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: false,
    gcTime: 0,
  });
}
