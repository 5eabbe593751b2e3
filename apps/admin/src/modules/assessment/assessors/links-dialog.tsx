import { Button, CopyButton, Group, TextInput } from '@mantine/core';
import { INVITATION_DAYS, type InvitedAssessor } from '@postern/contract/assessors';
import type { ReactNode } from 'react';
import { Dialog, DialogButtons, useCloseDialog } from '../../../kit/dialog.tsx';
import { useCommonTexts } from '../../../lib/texts.ts';
import { useTexts } from './texts.ts';

export function LinksDialog({ invited }: { invited: InvitedAssessor[] }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const close = useCloseDialog();
  return (
    <Dialog
      title={t('linksTitle', { count: invited.length })}
      description={t('linksBody', { days: INVITATION_DAYS })}
      size={600}
    >
      {invited.map(({ id, email, url }) => (
        <Group key={id} gap="xs" align="flex-end" wrap="nowrap">
          <TextInput
            flex={1}
            miw={0}
            label={email}
            value={url}
            readOnly
            variant="filled"
            onFocus={(event) => event.currentTarget.select()}
          />
          {/* Without https there is no clipboard to write to. */}
          {navigator.clipboard && (
            <CopyButton value={url} timeout={4000}>
              {({ copied, copy }) => (
                <Button variant="default" w={104} aria-label={t('copyFor', { email })} onClick={copy}>
                  {common(copied ? 'copied' : 'copy')}
                </Button>
              )}
            </CopyButton>
          )}
        </Group>
      ))}
      <DialogButtons>
        <Button onClick={close}>{common('done')}</Button>
      </DialogButtons>
    </Dialog>
  );
}
