import { Button, Group, Text, UnstyledButton } from '@mantine/core';
import { Dropzone } from '@mantine/dropzone';
import { MAX_IMPORT_BYTES } from '@postern/contract/import';
import { IconUpload } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Dialog, DialogButtons, useCloseDialog } from '../../../kit/dialog.tsx';
import { Notice } from '../../../kit/notice.tsx';
import { toast } from '../../../kit/toast.ts';
import { describeError } from '../../../lib/errors.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { NO_REFRESH, trpc, trpcClient } from '../../../lib/trpc.ts';
import { ImportPreview } from './import-preview.tsx';
import { useTexts } from './texts.ts';

function readBase64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(';base64,')[1] ?? '');
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

export function ImportDialog({ engagementId }: { engagementId: string }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const close = useCloseDialog();
  const run = trpc.candidates.import.useMutation({
    onSuccess: ({ created, updated }) => {
      toast(t('imported', { count: created + updated }));
      close();
    },
  });
  const preview = useMutation({
    ...NO_REFRESH,
    mutationFn: async (file: File) => {
      run.reset();
      if (file.size > MAX_IMPORT_BYTES) throw new Error(t('tooLarge'));
      const input = { engagementId, fileName: file.name, base64: await readBase64(file) };
      return { input, result: await trpcClient.candidates.import.mutate({ ...input, dryRun: true }) };
    },
  });
  const { input, result } = preview.data ?? {};
  const count = result ? result.created + result.updated : 0;
  const error = preview.error ?? run.error;

  return (
    <Dialog title={t('title')} description={result ? undefined : t('hint')} size={result ? 820 : 520}>
      <Dropzone
        multiple={false}
        loading={preview.isPending}
        onDrop={([file]) => file && preview.mutate(file)}
        enablePointerEvents
        activateOnKeyboard={false}
        radius="md"
        py={result ? 10 : 36}
        inputProps={{ 'aria-label': t('file') }}
      >
        <Group justify="center" gap={6}>
          <IconUpload size={16} color="var(--mantine-primary-color-filled)" />
          <UnstyledButton data-autofocus fw={500} c="brand">
            {t(preview.variables ? 'chooseAnother' : 'choose')}
          </UnstyledButton>
          <Text c="dimmed" truncate>
            {preview.variables?.name ?? t('drop')}
          </Text>
        </Group>
      </Dropzone>
      {result && <ImportPreview result={result} />}
      {error && <Notice tone="bad">{describeError(error)}</Notice>}
      <DialogButtons>
        <Button variant="default" onClick={close}>
          {common('cancel')}
        </Button>
        {input && (
          <Button
            disabled={count === 0}
            loading={run.isPending}
            onClick={() => run.mutate({ ...input, skipErrors: Boolean(result?.errors) })}
          >
            {count === 0 ? t('nothingNew') : t('run', { count })}
          </Button>
        )}
      </DialogButtons>
    </Dialog>
  );
}
