import { Button, Paper } from '@mantine/core';
import { IconTable } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { openDialog } from '../../../kit/dialog.tsx';
import { Empty, Loaded } from '../../../kit/states.tsx';
import { atLeast, useWorkspace } from '../../../lib/session.ts';
import { useEngagement } from '../../../lib/subjects.ts';
import { trpc } from '../../../lib/trpc.ts';
import { CopyPlanDialog } from './copy-plan-dialog.tsx';
import { PlanEditor } from './plan-editor.tsx';
import { PlanView } from './plan-view.tsx';
import { SaveTemplateDialog, TemplatesDialog } from './template-dialogs.tsx';
import { useTexts } from './texts.ts';

export function PlanTab(): ReactNode {
  const t = useTexts();
  const { id: engagementId, level, language } = useEngagement();
  const workspace = useWorkspace();
  const { data: templates = [] } = trpc.planTemplates.list.useQuery({ workspaceId: workspace.id });
  const [isEditing, setEditing] = useState(false);
  // Wrapped, because `Loaded` takes null for "not loaded".
  const query = trpc.plan.get.useQuery({ engagementId }, { select: (plan) => ({ plan }) });
  const edit = atLeast(level, 'write') ? () => setEditing(true) : undefined;
  const start = edit && (
    <>
      <Button onClick={edit}>{t('create')}</Button>
      {templates.length > 0 && (
        <Button variant="default" onClick={() => openDialog(<TemplatesDialog engagementId={engagementId} />)}>
          {t('fromTemplate')}
        </Button>
      )}
      <Button variant="default" onClick={() => openDialog(<CopyPlanDialog engagementId={engagementId} />)}>
        {t('copy')}
      </Button>
    </>
  );
  const actions = edit && (
    <>
      {atLeast(workspace.level, 'write') && (
        <Button
          variant="default"
          onClick={() => openDialog(<SaveTemplateDialog engagementId={engagementId} />)}
        >
          {t('saveTemplate')}
        </Button>
      )}
      <Button onClick={edit}>{t('edit')}</Button>
    </>
  );

  return (
    <Loaded query={query}>
      {({ plan }) => {
        if (isEditing)
          return (
            <PlanEditor
              engagementId={engagementId}
              language={language}
              plan={plan}
              onDone={() => setEditing(false)}
            />
          );
        if (plan) return <PlanView plan={plan} actions={actions} />;
        return (
          <Paper withBorder radius="md">
            <Empty icon={IconTable} title={t('emptyTitle')} description={t('emptyBody')} action={start} />
          </Paper>
        );
      }}
    </Loaded>
  );
}
