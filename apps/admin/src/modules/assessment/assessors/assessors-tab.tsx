import { Paper } from '@mantine/core';
import { IconUserCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { AddButton } from '../../../kit/add-button.tsx';
import { Detail, Rows } from '../../../kit/data-table.tsx';
import { Section } from '../../../kit/page.tsx';
import { Empty, Loaded } from '../../../kit/states.tsx';
import { Status } from '../../../kit/status.tsx';
import { useFormat } from '../../../lib/format.ts';
import { useEngagement } from '../../../lib/subjects.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc } from '../../../lib/trpc.ts';
import { AssignmentMenu } from './assignment-menu.tsx';
import { FiguresSection } from './figures-section.tsx';
import { type Assignment, InviteDialog } from './invite-dialog.tsx';
import { useTexts } from './texts.ts';

const TONES = { invited: 'info', link_dead: 'warning', active: 'good', ended: 'neutral' } as const;
const RELOAD_MS = 5000;

function AssignmentStatus({ state, mail }: Assignment): ReactNode {
  const t = useTexts();
  if (state !== 'invited' || !mail) return <Status tone={TONES[state]}>{t(state)}</Status>;
  return <Status tone={mail === 'failed' ? 'bad' : 'info'}>{t(`mail_${mail}`)}</Status>;
}

function Assignments({ items }: { items: Assignment[] }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const format = useFormat();
  const { id: engagementId, level } = useEngagement();
  const place = { engagementId, others: items };
  const invite = level === 'admin' && (
    <AddButton dialog={<InviteDialog {...place} />}>{t('invite')}</AddButton>
  );
  if (items.length === 0) {
    const description = invite ? t('lead') : `${t('lead')} ${t('askAdmin')}`;
    return (
      <Paper withBorder radius="md" mb={36}>
        <Empty icon={IconUserCheck} title={t('emptyTitle')} description={description} action={invite} />
      </Paper>
    );
  }
  return (
    <Section title={t('title')} description={t('lead')} actions={invite}>
      <Paper withBorder radius="md">
        <Rows
          label={t('title')}
          items={items}
          rowKey={({ id }) => id}
          columns={[
            {
              header: common('name'),
              cell: ({ name, email }) => (
                <>
                  {name}
                  {name !== email && <Detail>{email}</Detail>}
                </>
              ),
            },
            {
              header: t('role'),
              cell: ({ moderator, hasLevel }) => (
                <>
                  {t(moderator ? 'moderator' : 'assessor')}
                  {hasLevel && <Detail>{t('hasLevel')}</Detail>}
                </>
              ),
            },
            { header: t('lastDay'), cell: ({ endsAt }) => format.lastDay(endsAt) },
            { header: common('status'), phone: 'bare', cell: (row) => <AssignmentStatus {...row} /> },
          ]}
          rowActions={invite ? (row) => <AssignmentMenu {...place} assignment={row} /> : undefined}
        />
      </Paper>
    </Section>
  );
}

export function AssessorsTab(): ReactNode {
  const engagementId = useEngagement().id;
  return (
    <>
      <Loaded query={trpc.assessors.list.useQuery({ engagementId }, { refetchInterval: RELOAD_MS })}>
        {(items) => <Assignments items={items} />}
      </Loaded>
      <FiguresSection engagementId={engagementId} />
    </>
  );
}
