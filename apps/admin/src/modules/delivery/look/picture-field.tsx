import { Button, FileButton, Group, Image, Input, Paper } from '@mantine/core';
import { type ReactNode, useRef, useState } from 'react';
import { useTexts } from './texts.ts';
import { type PictureLimits, toPngBase64 } from './to-png.ts';

interface Props {
  kind: 'logo' | 'signatureImage';
  /** A data URL. */
  picture: string | null;
  limits: PictureLimits;
  isPending?: boolean;
  onChoose: (base64: string) => void;
  onRemove: () => void;
}

export function PictureField({ kind, picture, limits, isPending, onChoose, onRemove }: Props): ReactNode {
  const t = useTexts();
  const [isUnreadable, setUnreadable] = useState(false);
  const resetPicker = useRef<() => void>(null);

  async function choose(file: File | null): Promise<void> {
    if (!file) return;
    const base64 = await toPngBase64(file, limits).catch(() => undefined);
    resetPicker.current?.();
    setUnreadable(!base64);
    if (base64) onChoose(base64);
  }

  return (
    <Input.Wrapper
      role="group"
      aria-label={t(kind)}
      label={t(kind)}
      labelElement="div"
      description={t(`${kind}.hint`)}
      error={isUnreadable && t('unreadable')}
      errorProps={{ role: 'alert' }}
    >
      <Group gap="xs" my={6}>
        {picture && (
          <Paper withBorder p="xs">
            <Image src={picture} alt={t(kind)} h={40} w={150} fit="contain" />
          </Paper>
        )}
        <FileButton accept="image/*" onChange={choose} resetRef={resetPicker}>
          {(props) => (
            <Button {...props} variant="default" loading={isPending}>
              {t(picture ? 'replace' : `${kind}.upload`)}
            </Button>
          )}
        </FileButton>
        {picture && (
          <Button variant="default" onClick={onRemove}>
            {t('remove')}
          </Button>
        )}
      </Group>
    </Input.Wrapper>
  );
}
