import { TextInput } from '@mantine/core';
import { line, name as requiredName } from '@postern/contract/common';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { openDialog } from '../../../kit/dialog.tsx';
import { optionalEmail, useZodForm } from '../../../kit/form.tsx';
import { FormDialog } from '../../../kit/form-dialog.tsx';
import { Notice } from '../../../kit/notice.tsx';
import type { Recipient } from '../../../lib/subjects.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc } from '../../../lib/trpc.ts';
import { ExpiryInput, useExpiryRules } from './expiry.tsx';
import { ReadyDialog } from './ready-dialog.tsx';
import { useTexts } from './texts.ts';

export function IssueDialog({
  recipient,
  forContact,
}: {
  recipient: Recipient;
  forContact?: boolean;
}): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const { audience, targetId, name } = recipient;
  const expiry = useExpiryRules();
  const form = useZodForm<{ contactName: string; contactEmail: string; expiresAt: string | null }>(
    z.object({
      contactName: forContact ? requiredName : line(),
      contactEmail: optionalEmail,
      expiresAt: expiry.schema,
    }),
    { contactName: '', contactEmail: '', expiresAt: expiry.proposed },
  );
  const issue = trpc.links.issue.useMutation({
    onSuccess: (link, { contactName }) => openDialog(<ReadyDialog name={contactName || name} link={link} />),
  });
  return (
    <FormDialog
      title={t(forContact ? 'contactTitle' : 'createTitle', { name })}
      description={forContact && t('contactLead')}
      submitLabel={t('create')}
      form={form}
      onSubmit={(values) =>
        issue.mutateAsync({ ...values, audience, targetId, contactEmail: values.contactEmail.trim() || null })
      }
    >
      <Notice tone="warning">{t(forContact ? 'holderWarningContact' : 'holderWarning', { name })}</Notice>
      {forContact && (
        <>
          <TextInput
            data-autofocus
            label={common('name')}
            autoComplete="off"
            {...form.getInputProps('contactName')}
          />
          <TextInput
            label={common('email')}
            placeholder={common('optional')}
            type="email"
            autoComplete="off"
            {...form.getInputProps('contactEmail')}
          />
        </>
      )}
      <ExpiryInput {...form.getInputProps('expiresAt')} />
    </FormDialog>
  );
}
