import { Button, Group, Progress, Stack, Text } from '@mantine/core';
import type { InvitationGroup, InvitationSummary } from '@postern/contract/invitations';
import { IconSend } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { DataTable, Detail } from '../../../kit/data-table.tsx';
import { openDialog } from '../../../kit/dialog.tsx';
import { Notice } from '../../../kit/notice.tsx';
import { PAGED, useSearchBox } from '../../../kit/paged-list.tsx';
import { atLeast } from '../../../lib/session.ts';
import { engagementSubject, useEngagement } from '../../../lib/subjects.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc } from '../../../lib/trpc.ts';
import { LinkStatus } from '../links/link-status.tsx';
import { InvitationStatus, type Invitee, whileSending } from './invitation-status.tsx';
import { InviteAllDialog } from './invite-all-dialog.tsx';
import { InviteDialog } from './invite-dialog.tsx';
import { NewsNotice, NoticeStatus } from './notices.tsx';
import { useTexts } from './texts.ts';

function SendProgress({ summary: { sent, queued, failed } }: { summary: InvitationSummary }): ReactNode {
  const t = useTexts();
  const total = sent + queued + failed;
  return (
    <Group gap="sm" role="status">
      {queued > 0 && <Progress w={120} value={(100 * sent) / total} aria-label={t('queued')} />}
      {total > 0 && <Text c="dimmed">{t('progress', { sent, total })}</Text>}
    </Group>
  );
}

function Released(invitee: Invitee): ReactNode {
  const t = useTexts();
  return (
    <div>
      {t(invitee.isBriefing ? 'briefing' : invitee.hasRelease ? 'hasRelease' : 'noRelease')}
      <NoticeStatus {...invitee} />
    </div>
  );
}

function InviteButton({ invitee, canMail }: { invitee: Invitee; canMail: boolean }): ReactNode {
  const t = useTexts();
  const label = t(canMail ? (invitee.invitation ? 'sendAgain' : 'send') : 'copyText');
  return (
    <Button
      variant="default"
      size="compact-sm"
      aria-label={`${label}: ${invitee.name}`}
      onClick={() => openDialog(<InviteDialog invitee={invitee} canMail={canMail} />)}
    >
      {label}
    </Button>
  );
}

export function InvitationsTab(): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const { ref, level, engagementId } = engagementSubject(useEngagement());
  const search = useSearchBox();
  const query = trpc.invitations.list.useInfiniteQuery(
    { ...ref, search: search.term },
    { ...PAGED, refetchInterval: ({ state }) => whileSending(state.data?.pages[0]) },
  );
  const page = query.data?.pages[0];
  const canWrite = atLeast(level, 'write');
  const canMail = Boolean(page?.summary.canMail);
  const inviteAll = (group: InvitationGroup) =>
    page && openDialog(<InviteAllDialog engagementId={engagementId} page={page} group={group} />);

  return (
    <Stack gap="sm">
      {page && !canMail && canWrite && <Notice>{t('leadWithoutMail')}</Notice>}
      {page && page.summary.failed > 0 && (
        <Notice tone="bad">
          <Group justify="space-between" gap="xs">
            {t('failedCount', { count: page.summary.failed })}
            {canWrite && canMail && (
              <Button variant="default" size="compact-sm" onClick={() => inviteAll('failed')}>
                {t('retryFailed')}
              </Button>
            )}
          </Group>
        </Notice>
      )}
      {page && canWrite && canMail && (
        <NewsNotice engagementId={engagementId} count={page.summary.withNews} />
      )}
      <DataTable
        label={t('invitations')}
        query={query}
        search={search}
        // The company is always a recipient.
        empty={null}
        toolbar={
          <>
            {page && <SendProgress summary={page.summary} />}
            {canWrite && canMail && (
              <Button leftSection={<IconSend size={16} />} onClick={() => inviteAll('new')}>
                {t('sendAll')}
              </Button>
            )}
          </>
        }
        rowKey={({ targetId, contactName }) => targetId + contactName}
        columns={[
          {
            header: t('recipient'),
            cell: ({ name, audience, email }) => (
              <>
                <Text fw={500}>{name}</Text>
                <Detail>
                  {audience === 'company' && `${common('company')} · `}
                  {email ?? t('noAddress')}
                </Detail>
              </>
            ),
          },
          { header: t('released'), cell: (invitee) => <Released {...invitee} /> },
          ...(canMail
            ? [
                {
                  header: t('invitation'),
                  width: '30%',
                  phone: 'bare' as const,
                  cell: (invitee: Invitee) => <InvitationStatus {...invitee} />,
                },
              ]
            : []),
          { header: t('link'), cell: ({ link }) => <LinkStatus link={link} /> },
        ]}
        rowActions={canWrite ? (invitee) => <InviteButton invitee={invitee} canMail={canMail} /> : undefined}
      />
    </Stack>
  );
}
