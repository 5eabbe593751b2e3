import { Button, Group, Menu, Text, Textarea, TextInput } from '@mantine/core';
import { useClipboard } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { Detail } from '../../../kit/data-table.tsx';
import { Dialog, DialogButtons, openDialog, useCloseDialog } from '../../../kit/dialog.tsx';
import { ConfirmDialog } from '../../../kit/form-dialog.tsx';
import { Notice } from '../../../kit/notice.tsx';
import { Loaded } from '../../../kit/states.tsx';
import { toast } from '../../../kit/toast.ts';
import { useSeen } from '../../../kit/use-seen.ts';
import { useFormat } from '../../../lib/format.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { type Outputs, trpc, trpcClient } from '../../../lib/trpc.ts';
import { hasPassed, type LinkProps } from '../links/link-status.tsx';
import type { Invitee } from './invitation-status.tsx';
import { useTexts } from './notice-texts.ts';

type Letter = Outputs['invitations']['noticeText'];

function LetterFields({ subject, text }: Letter): ReactNode {
  const t = useTexts();
  return (
    <>
      <TextInput label={t('subject')} value={subject} readOnly variant="filled" />
      <Textarea label={t('message')} value={text} readOnly autosize maxRows={14} variant="filled" />
    </>
  );
}

function CopyButtons({ text }: Letter): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const close = useCloseDialog();
  const clipboard = useClipboard({ timeout: 4000 });
  return (
    <DialogButtons>
      <Button variant="default" onClick={close}>
        {common('done')}
      </Button>
      {/* Without https there is no clipboard to write to. */}
      {navigator.clipboard && (
        <Button aria-live="polite" onClick={() => clipboard.copy(text)}>
          {clipboard.copied ? common('copied') : t('copyMessage')}
        </Button>
      )}
    </DialogButtons>
  );
}

/** Shows the mail, and sends it or, where it cannot be sent, lets staff copy it. */
function TellDialog({ link: { id: linkId }, name }: LinkProps): ReactNode {
  const t = useTexts();
  const letter = trpc.invitations.noticeText.useQuery({ linkId }, { gcTime: 0 });
  const notify = trpc.invitations.notify.useMutation({ onSuccess: () => toast(t('told')) });
  if (letter.data?.canMail)
    return (
      <ConfirmDialog
        title={t('tellTitle', { name })}
        description={t('tellLead')}
        confirmLabel={t('send')}
        onConfirm={() => notify.mutateAsync({ linkId })}
      >
        <LetterFields {...letter.data} />
      </ConfirmDialog>
    );
  if (letter.isPending) return null;
  return (
    <Dialog
      title={letter.data ? t('textTitle', { name }) : t('tell')}
      description={letter.data && t('textLead')}
    >
      <Loaded query={letter}>
        {(written) => (
          <>
            <LetterFields {...written} />
            <CopyButtons {...written} />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

export function TellMenuItem(props: LinkProps): ReactNode {
  const t = useTexts();
  if (props.link.isUnsent || hasPassed(props.link.expiresAt)) return null;
  return <Menu.Item onClick={() => openDialog(<TellDialog {...props} />)}>{t('tell')}</Menu.Item>;
}

interface NewsProps {
  engagementId: string;
  count: number;
}

function TellAllDialog({ engagementId, count: opened }: NewsProps): ReactNode {
  const t = useTexts();
  const { shown: count, renew } = useSeen(opened, async () => {
    const subject = { subjectType: 'engagement', subjectId: engagementId } as const;
    return (await trpcClient.invitations.list.query(subject)).summary.withNews;
  });
  const notifyAll = trpc.invitations.notifyAll.useMutation({
    onSuccess: ({ queued }) => toast(t('toldAll', { count: queued })),
  });
  return (
    <ConfirmDialog
      title={t('tellAllTitle', { count })}
      description={t('tellLead')}
      confirmLabel={t('send')}
      onConfirm={() => notifyAll.mutateAsync({ engagementId, seen: { count } }).catch(renew)}
    />
  );
}

export function NewsNotice(props: NewsProps): ReactNode {
  const t = useTexts();
  if (props.count === 0) return null;
  return (
    <Notice>
      <Group justify="space-between" gap="xs">
        {t('news', { count: props.count })}
        <Button variant="default" size="compact-sm" onClick={() => openDialog(<TellAllDialog {...props} />)}>
          {t('tellAll')}
        </Button>
      </Group>
    </Notice>
  );
}

export function NoticeStatus({ notice, hasNews }: Invitee): ReactNode {
  const t = useTexts();
  const format = useFormat();
  if (notice?.status === 'failed')
    return (
      <Text size="xs" c="red.9">
        {t('failed')}
      </Text>
    );
  if (hasNews) return <Detail>{t('hasNews')}</Detail>;
  return notice && <Detail>{t(notice.status, { at: format.dateTime(notice.updatedAt) })}</Detail>;
}
