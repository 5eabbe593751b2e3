import { Anchor, Button } from '@mantine/core';
import type { ImportResult } from '@postern/contract/import';
import { type ReactNode, useState } from 'react';
import { Dialog, DialogButtons, useCloseDialog, useDismissDialog } from '../../../kit/dialog.tsx';
import { Notice } from '../../../kit/notice.tsx';
import { Failed } from '../../../kit/states.tsx';
import { toast } from '../../../kit/toast.ts';
import { useUnsaved } from '../../../kit/unsaved.ts';
import { describeError, errorData } from '../../../lib/errors.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc } from '../../../lib/trpc.ts';
import { ImportPreview, isUnsettled } from './import-preview.tsx';
import { ListPicker } from './list-picker.tsx';
import { EncodingButtons, ReadingChoices } from './reading-choices.tsx';
import { useTexts } from './texts.ts';
import { type Choices, type ChosenFile, useImportPreview } from './use-import-preview.ts';

const ENCODING_REFUSALS = ['not_utf8', 'wrong_encoding'];

function isMisread(result: ImportResult | undefined): boolean {
  return (
    !result ||
    result.ignoredSheets.length > 0 ||
    result.rows.every(({ status, maybe }) => status === 'error' && !maybe)
  );
}

export function ImportDialog({ engagementId }: { engagementId: string }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const close = useCloseDialog();
  const dismiss = useDismissDialog();
  const [file, setFile] = useState<ChosenFile>();
  const [choices, setChoices] = useState<Choices>({});
  const [showsChoices, setShowsChoices] = useState(false);
  const run = trpc.candidates.import.useMutation({
    onSuccess: ({ created, updated }) => {
      toast(t('imported', { count: created + updated }));
      close();
    },
  });
  const preview = useImportPreview(file, choices, run.isPending || run.isSuccess);
  useUnsaved({
    isUnsaved: () => Object.keys(choices.decisions ?? {}).length > 0,
    isSaving: () => run.isPending,
  });

  const { result, refusal, layout } = preview.data ?? {};
  const count = result ? result.created + result.updated : 0;
  const hasDoubts = result?.rows.some(isUnsettled);

  function chooseReading(chosen: Choices): void {
    run.reset();
    setChoices(chosen);
    setShowsChoices(true);
  }

  function pick(picked: { fileName: string; base64: string }): void {
    run.reset();
    setFile({ key: (file?.key ?? 0) + 1, input: { engagementId, ...picked } });
    setChoices({});
    setShowsChoices(false);
  }

  return (
    <Dialog title={t('title')} description={file ? undefined : t('hint')} size={layout ? 860 : 520}>
      <ListPicker fileName={file?.input.fileName} isLoading={preview.isLoading} onPick={pick} />
      {refusal !== undefined && <Notice tone="bad">{describeError(refusal)}</Notice>}
      {ENCODING_REFUSALS.includes(errorData(refusal)?.reason ?? '') && (
        <EncodingButtons choices={choices} choose={chooseReading} />
      )}
      {layout &&
        (showsChoices || isMisread(result) ? (
          <ReadingChoices layout={layout} choices={choices} choose={chooseReading} />
        ) : (
          <Anchor component="button" ta="left" onClick={() => setShowsChoices(true)}>
            {t(layout.sheet === undefined ? 'changeText' : 'changeWorkbook')}
          </Anchor>
        ))}
      {result && (
        <ImportPreview
          result={result}
          decisions={choices.decisions}
          onDecide={(decisions) => setChoices({ ...choices, decisions })}
        />
      )}
      {preview.error && <Failed error={preview.error} retry={preview.refetch} />}
      {run.error && <Notice tone="bad">{describeError(run.error)}</Notice>}
      <DialogButtons>
        <Button variant="default" onClick={dismiss}>
          {common('cancel')}
        </Button>
        {file && result && (
          <Button
            disabled={count === 0 || hasDoubts}
            loading={run.isPending || preview.isFetching}
            onClick={() =>
              run.mutate({ ...file.input, ...choices, previewKey: result.previewKey, skipErrors: true })
            }
          >
            {hasDoubts ? t('runLater') : count === 0 ? t('nothingNew') : t('run', { count })}
          </Button>
        )}
      </DialogButtons>
    </Dialog>
  );
}
