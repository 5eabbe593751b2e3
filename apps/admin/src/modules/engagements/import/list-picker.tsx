import { Group, Text, UnstyledButton } from '@mantine/core';
import { Dropzone } from '@mantine/dropzone';
import { MAX_IMPORT_BYTES } from '@postern/contract/import';
import { IconUpload } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Notice } from '../../../kit/notice.tsx';
import { describeError } from '../../../lib/errors.ts';
import { NO_REFRESH } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';

function readBase64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(';base64,')[1] ?? '');
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

interface Props {
  fileName: string | undefined;
  isLoading: boolean;
  onPick: (file: { fileName: string; base64: string }) => void;
}

export function ListPicker({ fileName, isLoading, onPick }: Props): ReactNode {
  const t = useTexts();
  const read = useMutation({
    ...NO_REFRESH,
    mutationFn: async (file: File) => {
      if (file.size > MAX_IMPORT_BYTES) throw new Error(t('tooLarge', { name: file.name }));
      onPick({ fileName: file.name, base64: await readBase64(file) });
    },
  });
  return (
    <>
      <Dropzone
        multiple={false}
        loading={isLoading}
        onDrop={([file]) => file && read.mutate(file)}
        enablePointerEvents
        activateOnKeyboard={false}
        radius="md"
        py={fileName ? 10 : 36}
        inputProps={{ 'aria-label': t('file') }}
      >
        <Group justify="center" gap={6}>
          <IconUpload size={16} color="var(--mantine-primary-color-filled)" />
          <UnstyledButton data-autofocus fw={500} c="brand">
            {t(fileName ? 'chooseAnother' : 'choose')}
          </UnstyledButton>
          <Text c="dimmed" truncate>
            {fileName ?? t('drop')}
          </Text>
        </Group>
      </Dropzone>
      {read.error && <Notice tone="bad">{describeError(read.error)}</Notice>}
    </>
  );
}
