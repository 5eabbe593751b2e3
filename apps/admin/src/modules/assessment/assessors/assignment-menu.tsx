import { Menu } from '@mantine/core';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { ActionMenu } from '../../../kit/data-table.tsx';
import { openDialog } from '../../../kit/dialog.tsx';
import { useZodForm } from '../../../kit/form.tsx';
import { ConfirmDialog, FormDialog } from '../../../kit/form-dialog.tsx';
import { toastError } from '../../../kit/toast.ts';
import { useFormat } from '../../../lib/format.ts';
import { trpc } from '../../../lib/trpc.ts';
import { type Assignment, InviteDialog } from './invite-dialog.tsx';
import { useTexts } from './texts.ts';
import { UntilInput, untilSchema } from './until-input.tsx';

function UntilDialog({ id, name, endsAt }: Assignment): ReactNode {
  const t = useTexts();
  const form = useZodForm(z.object({ until: untilSchema }), {
    until: useFormat().isoDay(Date.parse(endsAt) - 1),
  });
  const change = trpc.assessors.change.useMutation();
  return (
    <FormDialog
      title={t('untilTitle', { name })}
      form={form}
      onSubmit={({ until }) => change.mutateAsync({ assignmentId: id, until, seen: { endsAt } })}
    >
      <UntilInput {...form.getInputProps('until')} />
    </FormDialog>
  );
}

function EndDialog({ id, name }: Assignment): ReactNode {
  const t = useTexts();
  const end = trpc.assessors.end.useMutation();
  return (
    <ConfirmDialog
      title={t('endTitle', { name })}
      description={t('endBody')}
      confirmLabel={t('end')}
      danger
      onConfirm={() => end.mutateAsync({ assignmentId: id })}
    />
  );
}

interface MenuProps {
  engagementId: string;
  assignment: Assignment;
  others: Assignment[];
}

export function AssignmentMenu({ assignment, ...place }: MenuProps): ReactNode {
  const t = useTexts();
  const { id, name, state, moderator } = assignment;
  const change = trpc.assessors.change.useMutation({ onError: toastError });
  return (
    <ActionMenu name={name}>
      {state !== 'active' && (
        <Menu.Item onClick={() => openDialog(<InviteDialog {...place} again={assignment} />)}>
          {t('inviteAgain')}
        </Menu.Item>
      )}
      {state !== 'ended' && (
        <>
          <Menu.Item onClick={() => change.mutate({ assignmentId: id, moderator: !moderator })}>
            {t(moderator ? 'makeAssessor' : 'makeModerator')}
          </Menu.Item>
          <Menu.Item onClick={() => openDialog(<UntilDialog {...assignment} />)}>
            {t('changeUntil')}
          </Menu.Item>
          <Menu.Item color="red" onClick={() => openDialog(<EndDialog {...assignment} />)}>
            {t('end')}
          </Menu.Item>
        </>
      )}
    </ActionMenu>
  );
}
