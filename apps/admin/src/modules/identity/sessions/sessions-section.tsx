import { Box, Button, Group, Paper, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Detail } from '../../../kit/data-table.tsx';
import { Section } from '../../../kit/page.tsx';
import { Loaded } from '../../../kit/states.tsx';
import { Status } from '../../../kit/status.tsx';
import { toast, toastError } from '../../../kit/toast.ts';
import { useFormat } from '../../../lib/format.ts';
import { type Outputs, trpc, trpcClient } from '../../../lib/trpc.ts';
import { whenProven } from '../factors/when-proven.tsx';
import { useTexts } from './texts.ts';

function endWith(call: () => Promise<unknown>): void {
  whenProven(() => call().then(() => toast(useTexts.translate('ended')))).catch(toastError);
}

function Row({ session }: { session: Outputs['sessions']['list'][number] }): ReactNode {
  const t = useTexts();
  const format = useFormat();
  const device = session.device || t('unknownDevice');
  return (
    <Group component="li" wrap="nowrap" gap="sm">
      <Box flex={1} miw={0}>
        <Text fw={500}>{device}</Text>
        <Detail>{t(`by_${session.method}`, { time: format.dateTime(session.createdAt) })}</Detail>
        {!session.isCurrent && (
          <Detail>{t('lastSeen', { time: format.dateTime(session.lastSeenAt) })}</Detail>
        )}
      </Box>
      {session.isCurrent ? (
        <Status tone="good">{t('thisBrowser')}</Status>
      ) : (
        <Button
          size="xs"
          variant="default"
          aria-label={t('endOf', { device })}
          onClick={() => endWith(() => trpcClient.sessions.end.mutate({ sessionId: session.id }))}
        >
          {t('end')}
        </Button>
      )}
    </Group>
  );
}

export function SessionsSection(): ReactNode {
  const t = useTexts();
  return (
    <Section title={t('title')} description={t('lead')}>
      <Loaded query={trpc.sessions.list.useQuery()}>
        {(sessions) =>
          sessions.length > 0 && (
            <Paper withBorder p="sm">
              <Stack component="ul" gap="sm" m={0} p={0}>
                {sessions.map((session) => (
                  <Row key={session.id} session={session} />
                ))}
              </Stack>
            </Paper>
          )
        }
      </Loaded>
      {/* Always there, since Firebase's own sessions are not in the list. */}
      <Group>
        <Button variant="default" onClick={() => endWith(() => trpcClient.sessions.endOthers.mutate())}>
          {t('endOthers')}
        </Button>
      </Group>
    </Section>
  );
}
