import { Button, Stack, Text, Textarea } from '@mantine/core';
import { useClipboard } from '@mantine/hooks';
import { IconCheck, IconCopy } from '@tabler/icons-react';
import { type ReactNode, useRef } from 'react';
import { useCommonTexts } from '../lib/texts.ts';
import { Dialog, DialogButtons, type DialogProps, useCloseDialog } from './dialog.tsx';

interface SecretProps extends DialogProps {
  label: string;
  secret: string;
  copyLabel?: string;
  /** In place of the words that Postern keeps no copy. */
  hint?: string;
}

/** Shows a link or credential that cannot be fetched again. Enter copies it. */
export function SecretDialog({
  label,
  secret,
  copyLabel,
  hint,
  children,
  ...dialog
}: SecretProps): ReactNode {
  const t = useCommonTexts();
  const close = useCloseDialog();
  const clipboard = useClipboard({ timeout: 4000 });
  const field = useRef<HTMLTextAreaElement>(null);

  function copy(): void {
    field.current?.setSelectionRange(0, secret.length);
    clipboard.copy(secret);
    // Without https there is no clipboard to write to.
    if (!navigator.clipboard) field.current?.focus();
  }

  return (
    <Dialog size={540} {...dialog}>
      <Stack gap={6}>
        <Textarea
          ref={field}
          label={label}
          value={secret}
          description={hint ?? t('shownOnce')}
          readOnly
          autosize
          maxRows={12}
          variant="filled"
          onFocus={(event) => event.currentTarget.select()}
          styles={{
            input: {
              fontFamily: 'var(--mantine-font-family-monospace)',
              fontSize: 13,
              wordBreak: secret.includes(' ') ? 'break-word' : 'break-all',
            },
          }}
        />
        {clipboard.error && (
          <Text role="alert" size="xs" c="red">
            {t('copyByHand')}
          </Text>
        )}
      </Stack>
      {children}
      <DialogButtons>
        <Button variant="default" onClick={close}>
          {t('done')}
        </Button>
        <Button
          data-autofocus
          aria-live="polite"
          onClick={copy}
          leftSection={clipboard.copied ? <IconCheck size={16} /> : <IconCopy size={16} />}
        >
          {clipboard.copied ? t('copied') : (copyLabel ?? t('copy'))}
        </Button>
      </DialogButtons>
    </Dialog>
  );
}
