import { Button, Code, CopyButton, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { saveBlob } from '../../../lib/files.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { useTexts } from './texts.ts';

export function RecoveryCodes({ codes, onDone }: { codes: string[]; onDone: () => void }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const text = codes.join('\n');
  function download(): void {
    const file = new Blob([`Postern, ${location.host}: ${t('codes')}\n\n${text}\n`], { type: 'text/plain' });
    saveBlob(file, 'postern-recovery-codes.txt');
  }
  return (
    <>
      <Code block ta="center" fz={13} lh={1.8}>
        {text}
      </Code>
      <Group grow gap="xs">
        <CopyButton value={text} timeout={4000}>
          {({ copied, copy }) => (
            <Button variant="default" aria-live="polite" onClick={copy}>
              {common(copied ? 'copied' : 'copy')}
            </Button>
          )}
        </CopyButton>
        <Button variant="default" data-autofocus onClick={download}>
          {common('download')}
        </Button>
      </Group>
      <Button h={38} onClick={onDone}>
        {t('codesSaved')}
      </Button>
    </>
  );
}
