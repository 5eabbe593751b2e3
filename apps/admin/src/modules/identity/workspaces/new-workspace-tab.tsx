import { Box } from '@mantine/core';
import { createWorkspaceInput } from '@postern/contract/workspaces';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Form, useZodForm } from '../../../kit/form.tsx';
import { Section } from '../../../kit/page.tsx';
import { browserTimeZone } from '../../../lib/format.ts';
import { useLanguage } from '../../../lib/i18n.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';
import { WorkspaceFields } from './workspace-fields.tsx';

export function NewWorkspaceTab(): ReactNode {
  const t = useTexts();
  const navigate = useNavigate();
  const form = useZodForm(createWorkspaceInput, {
    name: '',
    timeZone: browserTimeZone(),
    language: useLanguage(),
  });
  const create = trpc.workspaces.create.useMutation({
    onSuccess: ({ id }) => navigate({ to: '/w/$workspaceId', params: { workspaceId: id } }),
  });
  return (
    <Box maw={480}>
      <Section title={t('newTitle')} description={t('newLead')}>
        <Form form={form} onSubmit={create.mutateAsync} submitLabel={t('create')}>
          <WorkspaceFields field={form.getInputProps} />
        </Form>
      </Section>
    </Box>
  );
}
