import { Button, Code, SimpleGrid, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Notice } from '../../kit/notice.tsx';
import { Section } from '../../kit/page.tsx';
import { Loaded } from '../../kit/states.tsx';
import { Status } from '../../kit/status.tsx';
import { toast, toastError } from '../../kit/toast.ts';
import { useFormat } from '../../lib/format.ts';
import { type Outputs, trpc } from '../../lib/trpc.ts';
import { useTexts } from './texts.ts';

const TONES = {
  good: 'good',
  pending: 'neutral',
  off: 'warning',
  overdue: 'warning',
  failed: 'bad',
} as const;

function Fact({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <Text component="dt" c="dimmed" fz="xs">
        {label}
      </Text>
      <Text component="dd" style={{ overflowWrap: 'anywhere' }}>
        {children}
      </Text>
    </div>
  );
}

function Facts({ status }: { status: Outputs['backups']['status'] }): ReactNode {
  const t = useTexts();
  const format = useFormat();
  const { state, lastSuccess, lastFailure, folder, intervalMinutes, keep } = status;
  return (
    <>
      {lastFailure && (
        <Notice tone="bad">
          {t('failure', { time: format.dateTime(lastFailure.at), cause: lastFailure.cause })}
        </Notice>
      )}
      <SimpleGrid component="dl" cols={{ base: 1, sm: 2 }} maw="44rem" my="xs">
        <Fact label={t('state')}>
          <Status tone={TONES[state]}>{t(state)}</Status>
        </Fact>
        <Fact label={t('lastSuccess')}>
          {lastSuccess
            ? `${format.dateTime(lastSuccess.at)} · ${format.bytes(lastSuccess.bytes)}`
            : t('none')}
        </Fact>
        <Fact label={t('schedule')}>
          {intervalMinutes ? t('every', { count: intervalMinutes, keep }) : t('never')}
        </Fact>
        <Fact label={t('folder')}>{folder}</Fact>
      </SimpleGrid>
    </>
  );
}

export function BackupsTab(): ReactNode {
  const t = useTexts();
  const status = trpc.backups.status.useQuery();
  const create = trpc.backups.create.useMutation({
    onSuccess: () => toast(t('created')),
    onError: toastError,
  });
  const fileName = status.data?.lastSuccess?.fileName;
  const button = (
    <Button variant="default" loading={create.isPending} onClick={() => create.mutate()}>
      {t('create')}
    </Button>
  );

  return (
    <>
      <Section title={t('title')} description={t('lead')} actions={button}>
        <Loaded query={status}>{(data) => <Facts status={data} />}</Loaded>
      </Section>
      {fileName && (
        <Section title={t('restore')} description={t('restoreLead')}>
          <Code block maw="44rem" style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
            postern backup restore {fileName} --yes
          </Code>
        </Section>
      )}
    </>
  );
}
