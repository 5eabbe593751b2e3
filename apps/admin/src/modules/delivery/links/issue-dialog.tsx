import { Checkbox, TextInput } from '@mantine/core';
import { line, name as requiredName } from '@postern/contract/common';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { openDialog } from '../../../kit/dialog.tsx';
import { optionalEmail, useZodForm } from '../../../kit/form.tsx';
import { FormDialog } from '../../../kit/form-dialog.tsx';
import { Notice } from '../../../kit/notice.tsx';
import { useWorkspace } from '../../../lib/session.ts';
import type { Recipient } from '../../../lib/subjects.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useTexts as useAccessTexts } from '../access/texts.ts';
import { ExpiryInput, useExpiryRules } from './expiry.tsx';
import { ReadyDialog } from './ready-dialog.tsx';
import { useTexts } from './texts.ts';

type Values = {
  contactName: string;
  contactEmail: string;
  expiresAt: string | null;
  /** Undefined leaves it to the workspace's default. */
  requireCode?: boolean;
};

export function IssueDialog({
  recipient,
  forContact,
}: {
  recipient: Recipient;
  forContact?: boolean;
}): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const access = useAccessTexts();
  const { audience, targetId, name } = recipient;
  const isCompany = audience === 'company';
  const settings = trpc.links.settings.useQuery({ workspaceId: useWorkspace().id }).data;
  const expiry = useExpiryRules();
  const form = useZodForm<Values>(
    z.object({
      contactName: forContact ? requiredName : line(),
      contactEmail: optionalEmail,
      expiresAt: expiry.schema,
    }),
    { contactName: '', contactEmail: '', expiresAt: expiry.proposed },
  );
  const hasCode =
    form.values.requireCode ?? Boolean(isCompany ? settings?.codeForCompany : settings?.codeForCandidate);
  const issue = trpc.links.issue.useMutation({
    onSuccess: (link, { contactName }) =>
      openDialog(<ReadyDialog name={contactName || name} link={link} hasCode={hasCode} />),
  });
  const asksAddress =
    forContact || (isCompany && hasCode && settings?.canMail) || form.values.contactEmail !== '';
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
      {!hasCode && (
        <Notice tone="warning">{t(forContact ? 'holderWarningContact' : 'holderWarning', { name })}</Notice>
      )}
      {forContact && (
        <TextInput
          data-autofocus
          label={common('name')}
          autoComplete="off"
          {...form.getInputProps('contactName')}
        />
      )}
      {asksAddress && (
        <TextInput
          label={common('email')}
          description={hasCode && settings?.canMail && access('codeAddress')}
          placeholder={common('optional')}
          type="email"
          autoComplete="off"
          {...form.getInputProps('contactEmail')}
        />
      )}
      <ExpiryInput {...form.getInputProps('expiresAt')} />
      <Checkbox
        label={access('require')}
        description={access('requireHint')}
        checked={hasCode}
        onChange={() => form.setFieldValue('requireCode', !hasCode)}
      />
    </FormDialog>
  );
}
