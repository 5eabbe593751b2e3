import { Button, Paper } from '@mantine/core';
import { IconTable } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { openDialog } from '../../../kit/dialog.tsx';
import { Empty, Loaded } from '../../../kit/states.tsx';
import { atLeast } from '../../../lib/session.ts';
import { useEngagement } from '../../../lib/subjects.ts';
import { trpc } from '../../../lib/trpc.ts';
import { CopyPlanDialog } from './copy-plan-dialog.tsx';
import { PlanEditor } from './plan-editor.tsx';
import { PlanView } from './plan-view.tsx';
import { useTexts } from './texts.ts';

export function PlanTab(): ReactNode {
  const t = useTexts();
  const { id: engagementId, level } = useEngagement();
  const [isEditing, setEditing] = useState(false);
  // Wrapped, because `Loaded` takes null for "not loaded".
  const query = trpc.plan.get.useQuery({ engagementId }, { select: (plan) => ({ plan }) });
  const edit = atLeast(level, 'write') ? () => setEditing(true) : undefined;
  const start = edit && (
    <>
      <Button onClick={edit}>{t('create')}</Button>
      <Button variant="default" onClick={() => openDialog(<CopyPlanDialog engagementId={engagementId} />)}>
        {t('copy')}
      </Button>
    </>
  );

  return (
    <Loaded query={query}>
      {({ plan }) => {
        if (isEditing)
          return <PlanEditor engagementId={engagementId} plan={plan} onDone={() => setEditing(false)} />;
        if (plan) return <PlanView plan={plan} onEdit={edit} />;
        return (
          <Paper withBorder radius="md">
            <Empty icon={IconTable} title={t('emptyTitle')} description={t('emptyBody')} action={start} />
          </Paper>
        );
      }}
    </Loaded>
  );
}
