import { Box, Button } from '@mantine/core';
import type { EntityRef } from '@postern/contract/members';
import type { ReactNode } from 'react';
import { DataTable, Detail } from '../../../kit/data-table.tsx';
import { Section } from '../../../kit/page.tsx';
import { isBlank, PAGED, useSearchBox } from '../../../kit/paged-list.tsx';
import { Status } from '../../../kit/status.tsx';
import { toast, toastError } from '../../../kit/toast.ts';
import { useFormat } from '../../../lib/format.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';

const MAIL_POLL_MS = 3000;

export function Invitations({ entity }: { entity: EntityRef }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const format = useFormat();
  const search = useSearchBox();
  const query = trpc.members.invitations.useInfiniteQuery(
    { ...entity, search: search.term },
    {
      ...PAGED,
      refetchInterval: ({ state }) =>
        state.data?.pages.some(({ items }) => items.some(({ mail }) => mail === 'queued'))
          ? MAIL_POLL_MS
          : false,
    },
  );
  const cancel = trpc.members.cancelInvitation.useMutation({
    onSuccess: () => toast(t('withdrawn')),
    onError: toastError,
  });
  if (isBlank(query, search)) return null;
  return (
    <Box mt={36}>
      <Section title={t('invitations')}>
        <DataTable
          label={t('invitations')}
          query={query}
          search={search}
          searchFrom={4}
          empty={null}
          rowKey={({ id }) => id}
          columns={[
            {
              header: common('email'),
              cell: ({ email, mail }) => (
                <>
                  {email}
                  {mail && <Detail>{t(`mail_${mail}`)}</Detail>}
                </>
              ),
            },
            {
              header: t('level'),
              cell: ({ level, entityName, endsAt }) =>
                t('grantOn', { level: common(level), name: entityName }) +
                (endsAt ? t('untilDay', { day: format.lastDay(endsAt) }) : ''),
            },
            {
              header: t('validUntil'),
              cell: ({ expiresAt, state }) =>
                state === 'open' ? (
                  format.dateTime(expiresAt)
                ) : (
                  <>
                    <Status tone="bad">{t(state)}</Status>
                    <Detail>{t('inviteAgain')}</Detail>
                  </>
                ),
            },
          ]}
          rowActions={({ id, state }) => (
            <Button size="xs" variant="default" onClick={() => cancel.mutate({ memberInvitationId: id })}>
              {state === 'open' ? t('withdraw') : common('remove')}
            </Button>
          )}
        />
      </Section>
    </Box>
  );
}
