import { Button, Group, Paper, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { openDialog } from '../../../kit/dialog.tsx';
import { Notice } from '../../../kit/notice.tsx';
import { useFormat } from '../../../lib/format.ts';
import type { Outputs } from '../../../lib/trpc.ts';
import { ApproveDialog, AskDialog, ReturnDialog, type Version } from './approval-dialogs.tsx';
import { type Approval, ApprovalStatus } from './approval-status.tsx';
import { useTexts } from './texts.ts';

interface Props {
  version: Version;
  name: string;
  state: Outputs['approvals']['get'];
  canWrite: boolean;
}

const ASK_LABELS = { waiting: 'askOther', returned: 'askAgain', outdated: 'askAgain' } as const;

function History({ approval }: { approval: Approval }): ReactNode {
  const t = useTexts();
  const { status, author, reviewer, comment, changedAt } = approval;
  const facts = {
    author: author?.name ?? t('former'),
    reviewer: reviewer?.name ?? t('former'),
    time: useFormat().dateTime(changedAt),
  };
  return (
    <>
      <Text>{t(`${status}Hint`, facts)}</Text>
      {comment && status === 'outdated' && <Text c="dimmed">{t('earlierComment', facts)}</Text>}
      {comment && (
        <Paper component="blockquote" m={0} p="xs" bg="gray.0" style={{ whiteSpace: 'pre-wrap' }}>
          {comment}
        </Paper>
      )}
    </>
  );
}

interface DecisionProps extends Pick<Props, 'version' | 'name'>, Pick<Approval, 'status'> {
  isUnread: boolean;
  onRead: () => void;
}

function Decision({ version, name, status, isUnread, onRead }: DecisionProps): ReactNode {
  const t = useTexts();
  return (
    <>
      {isUnread && <Notice tone="warning">{t('changedWhileReading')}</Notice>}
      <Group gap="xs">
        <Button
          component="a"
          variant="default"
          href={`/admin/preview/${version.audience}/${version.targetId}?draft`}
          target="_blank"
          onClick={onRead}
          onAuxClick={onRead}
        >
          {t('read')}
        </Button>
        {status !== 'returned' && (
          <Button
            variant="default"
            onClick={() => openDialog(<ReturnDialog version={version} name={name} />)}
          >
            {t('return')}
          </Button>
        )}
        {status !== 'approved' && (
          <Button
            disabled={isUnread}
            onClick={() => openDialog(<ApproveDialog version={version} name={name} />)}
          >
            {t('approve')}
          </Button>
        )}
      </Group>
    </>
  );
}

/** For a report that is due in a workspace that requires approval. */
export function ApprovalPanel({ version, name, state: { approval, mayDecide }, canWrite }: Props): ReactNode {
  const t = useTexts();
  // The preview is another tab. Coming back reloads this one, which must not swap the version unnoticed.
  const [opened, setOpened] = useState(version.fingerprint);
  const status = approval?.status;
  const ask = () =>
    openDialog(<AskDialog version={version} name={name} preferredId={approval?.reviewer?.id} />);
  return (
    <Paper withBorder p="md" role="group" aria-label={t('ruleTitle')} style={{ overflowWrap: 'anywhere' }}>
      <Stack gap="xs">
        <Group gap="xs">
          <Text fw={600}>{t('ruleTitle')}</Text>
          <ApprovalStatus approval={approval} />
        </Group>
        {approval ? <History approval={approval} /> : <Text>{t('unaskedHint')}</Text>}
        {status && mayDecide && (
          <Decision
            version={version}
            name={name}
            status={status}
            isUnread={opened !== version.fingerprint}
            onRead={() => setOpened(version.fingerprint)}
          />
        )}
        {canWrite && !mayDecide && status !== 'approved' && (
          <Group>
            <Button variant={status === 'waiting' ? 'default' : 'filled'} onClick={ask}>
              {t(status ? ASK_LABELS[status] : 'ask')}
            </Button>
          </Group>
        )}
      </Stack>
    </Paper>
  );
}
