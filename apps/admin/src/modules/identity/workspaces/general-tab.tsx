import { Box, TextInput } from '@mantine/core';
import { updateWorkspaceInput, type Workspace } from '@postern/contract/workspaces';
import type { ReactNode } from 'react';
import { Form, useZodForm } from '../../../kit/form.tsx';
import { Loaded } from '../../../kit/states.tsx';
import { toast } from '../../../kit/toast.ts';
import { useWorkspace } from '../../../lib/session.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';
import { WorkspaceFields } from './workspace-fields.tsx';

function GeneralForm({ workspace }: { workspace: Workspace }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const { id, name, timeZone, language, contactName, contactEmail } = workspace;
  const form = useZodForm(updateWorkspaceInput, {
    workspaceId: id,
    name,
    timeZone,
    language,
    contactName,
    contactEmail,
  });
  const update = trpc.workspaces.update.useMutation({ onSuccess: () => toast(common('saved')) });
  return (
    <Form form={form} onSubmit={update.mutateAsync}>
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
