import { Radio, Stack, TextInput } from '@mantine/core';
import { type Level, level as levels } from '@postern/contract/common';
import { createServiceInput } from '@postern/contract/services';
import { type ReactNode, useState } from 'react';
import { openDialog } from '../../../kit/dialog.tsx';
import { useZodForm } from '../../../kit/form.tsx';
import { ConfirmDialog, FormDialog } from '../../../kit/form-dialog.tsx';
import { SecretDialog } from '../../../kit/secret.tsx';
import { useWorkspace } from '../../../lib/session.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';

interface ServiceProps {
  id: string;
  name: string;
}

function CredentialDialog({ name, credential }: { name: string; credential: string }): ReactNode {
  const t = useTexts();
  return (
    <SecretDialog
      title={t('readyTitle', { name })}
      description={t('readyBody')}
      label={t('credential')}
      secret={credential}
    />
  );
}

export function CreateDialog(): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const workspaceId = useWorkspace().id;
  const form = useZodForm<{ name: string; level: Level | 'none' }>(createServiceInput.pick({ name: true }), {
    name: '',
    level: 'write',
  });
  const create = trpc.services.create.useMutation({
    onSuccess: ({ credential }, { name }) =>
      openDialog(<CredentialDialog name={name} credential={credential} />),
  });
  return (
    <FormDialog
      title={t('create')}
      submitLabel={t('createSubmit')}
      form={form}
      onSubmit={({ name, level }) =>
        create.mutateAsync({ workspaceId, name, level: level === 'none' ? null : level })
      }
    >
      <TextInput data-autofocus label={common('name')} autoComplete="off" {...form.getInputProps('name')} />
      <Radio.Group label={t('level')} {...form.getInputProps('level')}>
        <Stack gap="xs" mt={4}>
          {levels.options.map((level) => (
            <Radio key={level} value={level} label={common(level)} description={t(`hint_${level}`)} />
          ))}
          <Radio value="none" label={t('none')} description={t('hint_none')} />
        </Stack>
      </Radio.Group>
    </FormDialog>
  );
}

export function RotateDialog({ id, name }: ServiceProps): ReactNode {
  const t = useTexts();
  const [graceHours, setGraceHours] = useState('24');
  const rotate = trpc.services.rotate.useMutation({
    onSuccess: ({ credential }) => openDialog(<CredentialDialog name={name} credential={credential} />),
  });
  return (
    <ConfirmDialog
      title={t('rotateTitle', { name })}
      description={t('rotateBody')}
      confirmLabel={t('rotate')}
      onConfirm={() => rotate.mutateAsync({ serviceId: id, graceHours: Number(graceHours) })}
    >
      <Radio.Group label={t('oldCredential')} value={graceHours} onChange={setGraceHours}>
        <Stack gap="xs" mt={4}>
          <Radio value="24" label={t('keepDay')} description={t('keepDayHint')} />
          <Radio value="0" label={t('endNow')} description={t('endNowHint')} />
        </Stack>
      </Radio.Group>
    </ConfirmDialog>
  );
}

export function RevokeDialog({ id, name }: ServiceProps): ReactNode {
  const t = useTexts();
  const revoke = trpc.services.revoke.useMutation();
  return (
    <ConfirmDialog
      title={t('revokeTitle', { name })}
      description={t('revokeBody')}
      confirmLabel={t('revoke')}
      danger
      onConfirm={() => revoke.mutateAsync({ serviceId: id })}
    />
  );
}
