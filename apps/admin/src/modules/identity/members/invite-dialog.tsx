import { Checkbox, Radio, Stack, TextInput } from '@mantine/core';
import { type Level, level as levels } from '@postern/contract/common';
import { type EntityRef, inviteMemberInput } from '@postern/contract/members';
import type { ReactNode } from 'react';
import { openDialog } from '../../../kit/dialog.tsx';
import { useZodForm } from '../../../kit/form.tsx';
import { FormDialog } from '../../../kit/form-dialog.tsx';
import { SecretDialog } from '../../../kit/secret.tsx';
import { useFormat } from '../../../lib/format.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc } from '../../../lib/trpc.ts';
import { LastDayInput, optionalDay } from './level-end.tsx';
import { useTexts } from './texts.ts';

export function InviteDialog({ entity, name }: { entity: EntityRef; name: string }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const format = useFormat();
  const form = useZodForm<{ email: string; level: Level; until: string; byMail: boolean }>(
    inviteMemberInput.pick({ email: true }).extend({ until: optionalDay }),
    {
      until: '',
      email: '',
      level: 'write',
      byMail: true,
    },
  );
  const canMail = trpc.factors.status.useQuery().data?.canMail;
  const byMail = canMail && form.values.byMail;
  const invite = trpc.members.invite.useMutation({
    onSuccess: ({ url, expiresAt, isMailed }, { email }) =>
      openDialog(
        <SecretDialog
          title={t(isMailed ? 'mailedTitle' : 'readyTitle')}
          description={t(isMailed ? 'mailedBody' : 'readyBody', { email, time: format.dateTime(expiresAt) })}
          label={t('invitationLink')}
          secret={url}
          copyLabel={t('copyLink')}
        />,
      ),
  });
  return (
    <FormDialog
      title={t('inviteTitle', { name })}
      description={t(byMail ? 'mailLead' : 'inviteLead')}
      submitLabel={t('createInvitation')}
      form={form}
      onSubmit={(values) => invite.mutateAsync({ ...entity, ...values, until: values.until || null })}
    >
      <TextInput
        data-autofocus
        label={common('email')}
        type="email"
        autoComplete="off"
        {...form.getInputProps('email')}
      />
      <Radio.Group label={t('level')} {...form.getInputProps('level')}>
        <Stack gap="xs" mt={4}>
          {levels.options.map((level) => (
            <Radio key={level} value={level} label={common(level)} description={t(`hint_${level}`)} />
          ))}
        </Stack>
      </Radio.Group>
      <LastDayInput {...form.getInputProps('until')} />
      {canMail && <Checkbox label={t('byMail')} {...form.getInputProps('byMail', { type: 'checkbox' })} />}
    </FormDialog>
  );
}
