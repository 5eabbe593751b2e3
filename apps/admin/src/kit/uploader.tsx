import { Box, CloseButton, Group, Progress, Stack, Text, UnstyledButton } from '@mantine/core';
import { Dropzone } from '@mantine/dropzone';
import { MAX_UPLOAD_BYTES } from '@postern/contract/limits';
import { IconUpload } from '@tabler/icons-react';
import { type ReactNode, useEffect } from 'react';
import { useFormat } from '../lib/format.ts';
import { defineTexts } from '../lib/i18n.ts';
import { addUpload, discardUpload, sendUpload, uploads, urlsInView } from './uploads.ts';

const useTexts = defineTexts('uploader', {
  en: {
    hint: 'or drop files here, up to {{limit}} each',
    tooLarge: 'This file is larger than {{limit}}. Compress or split it.',
    dismiss: 'Discard {{name}}',
  },
  de: {
    hint: 'oder Dateien hier ablegen, je bis {{limit}}',
    tooLarge: 'Diese Datei ist größer als {{limit}}. Komprimieren oder teilen Sie sie.',
    dismiss: '{{name}} verwerfen',
  },
});

interface UploaderProps {
  /** Takes each file's bytes as the body of a POST. */
  url: string;
  label: string;
  maxBytes?: number;
  /** A large target, for when uploading is the next thing to do. */
  prominent?: boolean;
  onUploaded?: (answer: unknown, file: File) => void;
}

/** A drop zone with a progress bar for each file. A refused file stays listed with the reason. */
export function Uploader({
  url,
  label,
  maxBytes = MAX_UPLOAD_BYTES,
  prominent,
  onUploaded,
}: UploaderProps): ReactNode {
  const t = useTexts();
  const limit = useFormat().bytes(maxBytes);
  const listed = uploads.useValue().filter((upload) => upload.url === url);
  useEffect(() => {
    urlsInView.add(url);
    return () => void urlsInView.delete(url);
  }, [url]);

  async function start(files: File[]): Promise<void> {
    const added = files.map((file) =>
      addUpload(url, file, file.size > maxBytes ? t('tooLarge', { limit }) : undefined),
    );
    for (const upload of added) if (!upload.problem) await sendUpload(upload, onUploaded);
  }

  return (
    <Stack gap="xs">
      <Dropzone
        onDrop={start}
        enablePointerEvents
        activateOnKeyboard={false}
        radius="md"
        px="md"
        py={prominent ? 36 : 10}
        inputProps={{ 'aria-label': label }}
      >
        <Group justify="center" gap={6} style={{ rowGap: 0 }}>
          <IconUpload size={16} color="var(--mantine-primary-color-filled)" />
          {/* Its click reaches the zone, which opens the file picker. */}
          <UnstyledButton fw={500} c="brand">
            {label}
          </UnstyledButton>
          <Text c="dimmed" ta="center">
            {t('hint', { limit })}
          </Text>
        </Group>
      </Dropzone>
      {listed.map((upload) => (
        <Group key={upload.key} wrap="nowrap" gap="sm" px={4}>
          <Box flex={1} miw={0}>
            <Text truncate>{upload.file.name}</Text>
            {upload.problem ? (
              <Text role="alert" size="xs" c="red">
                {upload.problem}
              </Text>
            ) : (
              <Progress
                aria-label={upload.file.name}
                size="sm"
                mt={4}
                value={Math.round(upload.fraction * 100)}
              />
            )}
          </Box>
          <CloseButton
            aria-label={t('dismiss', { name: upload.file.name })}
            onClick={() => discardUpload(upload)}
          />
        </Group>
      ))}
    </Stack>
  );
}
