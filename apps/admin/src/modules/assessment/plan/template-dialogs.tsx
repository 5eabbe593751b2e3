import { Button, Group, Menu, Paper, TextInput } from '@mantine/core';
import { type PlanTemplate, savePlanTemplateInput } from '@postern/contract/plan-templates';
import type { ReactNode } from 'react';
import { ActionMenu, Detail, Rows } from '../../../kit/data-table.tsx';
import { Dialog, openDialog, useCloseDialog } from '../../../kit/dialog.tsx';
import { useZodForm } from '../../../kit/form.tsx';
import { ConfirmDialog, FormDialog } from '../../../kit/form-dialog.tsx';
import { Notice } from '../../../kit/notice.tsx';
import { Loaded } from '../../../kit/states.tsx';
import { toast, toastError } from '../../../kit/toast.ts';
import { atLeast, useWorkspace } from '../../../lib/session.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';

export function SaveTemplateDialog({ engagementId }: { engagementId: string }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const workspaceId = useWorkspace().id;
  const form = useZodForm(savePlanTemplateInput.pick({ name: true }), { name: '' });
  const { data: templates = [] } = trpc.planTemplates.list.useQuery({ workspaceId });
  const save = trpc.planTemplates.save.useMutation({ onSuccess: () => toast(t('templateSaved')) });
  const replace = templates.some(({ name }) => name === form.values.name.trim());
  return (
    <FormDialog
      title={t('saveTemplate')}
      description={t('saveTemplateBody')}
      submitLabel={replace ? t('replaceTemplate') : undefined}
      form={form}
      onSubmit={({ name }) => save.mutateAsync({ workspaceId, engagementId, name, replace })}
    >
      <TextInput data-autofocus label={common('name')} {...form.getInputProps('name')} />
      {replace && !save.isPending && <Notice tone="warning">{t('replacesTemplate')}</Notice>}
    </FormDialog>
  );
}

function DeleteTemplateDialog({ id, name }: PlanTemplate): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const remove = trpc.planTemplates.delete.useMutation();
  return (
    <ConfirmDialog
      title={t('deleteTemplate', { name })}
      description={t('deleteTemplateBody')}
      confirmLabel={common('delete')}
      danger
      onConfirm={() => remove.mutateAsync({ planTemplateId: id })}
    />
  );
}

export function TemplatesDialog({ engagementId }: { engagementId: string }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const { id: workspaceId, level } = useWorkspace();
  const copy = trpc.planTemplates.copy.useMutation({ onSuccess: useCloseDialog(), onError: toastError });
  const describe = ({ name, exerciseCount, competencyCount }: PlanTemplate): ReactNode => (
    <>
      {name}
      <Detail>
        {t('exerciseCount', { count: exerciseCount })} · {t('competencyCount', { count: competencyCount })}
      </Detail>
    </>
  );
  const actions = (template: PlanTemplate): ReactNode => (
    <Group gap={4} wrap="nowrap">
      <Button
        variant="default"
        size="xs"
        aria-label={t('useTemplate', { name: template.name })}
        disabled={copy.isPending}
        onClick={() => copy.mutate({ engagementId, planTemplateId: template.id })}
      >
        {t('useThis')}
      </Button>
      {atLeast(level, 'write') && (
        <ActionMenu name={template.name}>
          <Menu.Item color="red" onClick={() => openDialog(<DeleteTemplateDialog {...template} />)}>
            {common('delete')}
          </Menu.Item>
        </ActionMenu>
      )}
    </Group>
  );
  return (
    <Dialog title={t('fromTemplate')} description={t('copyBody')} size={560}>
      <Loaded query={trpc.planTemplates.list.useQuery({ workspaceId })}>
        {(items) => (
          <Paper withBorder radius="md">
            <Rows
              label={t('templates')}
              items={items}
              rowKey={({ id }) => id}
              columns={[{ header: common('name'), cell: describe }]}
              rowActions={actions}
            />
          </Paper>
        )}
      </Loaded>
    </Dialog>
  );
}
