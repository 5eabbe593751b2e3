import { Box, TextInput } from '@mantine/core';
import { updateWorkspaceInput, type Workspace } from '@postern/contract/workspaces';
import type { ReactNode } from 'react';
import { useEditForm } from '../../../kit/edit-form.ts';
import { Form } from '../../../kit/form.tsx';
import { Loaded } from '../../../kit/states.tsx';
import { toast } from '../../../kit/toast.ts';
import { useWorkspace } from '../../../lib/session.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc, trpcClient } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';
import { WorkspaceFields } from './workspace-fields.tsx';

const schema = updateWorkspaceInput.omit({ workspaceId: true });

function GeneralForm({ workspace }: { workspace: Workspace }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const workspaceId = workspace.id;
  const update = trpc.workspaces.update.useMutation({ onSuccess: () => toast(common('saved')) });
  const edit = useEditForm({
    schema,
    saved: workspace,
    valuesOf: ({ name, timeZone, language, contactName, contactEmail }) => ({
      name,
      timeZone,
      language,
      contactName,
      contactEmail,
    }),
    labels: {
      name: common('name'),
      timeZone: common('timeZone'),
      language: t('language'),
      contactName: t('contactName'),
      contactEmail: t('contactEmail'),
    },
    save: (changes) => update.mutateAsync({ ...changes, workspaceId }),
    reload: () => trpcClient.workspaces.get.query({ workspaceId }),
    hasIndependentFields: true,
  });
  const { form } = edit;
  return (
    <Form {...edit}>
      <WorkspaceFields field={form.getInputProps} />
      <TextInput
        label={t('contactName')}
        description={t('contactHint')}
        {...form.getInputProps('contactName')}
      />
      <TextInput label={t('contactEmail')} type="email" {...form.getInputProps('contactEmail')} />
    </Form>
  );
}

export function GeneralTab(): ReactNode {
  const query = trpc.workspaces.get.useQuery({ workspaceId: useWorkspace().id }, { gcTime: 0 });
  return (
    <Box maw={480}>
      <Loaded query={query}>{(workspace) => <GeneralForm workspace={workspace} />}</Loaded>
    </Box>
  );
}
