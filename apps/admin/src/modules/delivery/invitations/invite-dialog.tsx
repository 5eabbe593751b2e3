import { Checkbox, Text, TextInput } from '@mantine/core';
import { email } from '@postern/contract/common';
import type { InvitationText } from '@postern/contract/invitations';
import type { ReactNode } from 'react';
import { useState } from 'react';
import { z } from 'zod';
import { openDialog } from '../../../kit/dialog.tsx';
import { useZodForm } from '../../../kit/form.tsx';
import { FormDialog } from '../../../kit/form-dialog.tsx';
import { Notice } from '../../../kit/notice.tsx';
import { SecretDialog } from '../../../kit/secret.tsx';
import { useSeen } from '../../../kit/use-seen.ts';
import { useFormat } from '../../../lib/format.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc, trpcClient } from '../../../lib/trpc.ts';
import { PasscodeField } from '../access/passcode.tsx';
import { ExpiryInput, useExpiryRules } from '../links/expiry.tsx';
import { AddressWarning, useAddressCheck } from './address-warning.tsx';
import type { Invitee } from './invitation-status.tsx';
import { useTexts } from './texts.ts';

function TextDialog({
  invitee: { name, email },
  subject,
  text,
  passcode,
}: InvitationText & { invitee: Invitee; passcode?: string }): ReactNode {
  const t = useTexts();
  return (
    <SecretDialog
      title={t('textTitle', { name })}
      description={t('textLead', { to: email ?? name })}
      label={t('message')}
      secret={text}
      copyLabel={t('copyMessage')}
    >
      <TextInput
        label={t('subject')}
        value={subject}
        readOnly
        variant="filled"
        onFocus={(event) => event.currentTarget.select()}
      />
      <PasscodeField passcode={passcode} />
    </SecretDialog>
  );
}

async function reload({ audience, targetId, contactName }: Invitee): Promise<Invitee | undefined> {
  const { items } = await trpcClient.invitations.list.query({
    subjectType: audience === 'company' ? 'engagement' : 'candidate',
    subjectId: targetId,
    search: contactName,
  });
  return items.find((other) => other.targetId === targetId && other.contactName === contactName);
}

export function InviteDialog({
  invitee: opened,
  canMail,
}: {
  invitee: Invitee;
  canMail: boolean;
}): ReactNode {
  const { shown: invitee, renew } = useSeen(opened, () => reload(opened), followAddress);
  const { audience, targetId, contactName, name, link, chosen, hasRelease, isBriefing } = invitee;
  const t = useTexts();
  const common = useCommonTexts();
  const format = useFormat();
  const expiry = useExpiryRules();
  const [byHand, setByHand] = useState(!canMail);
  // The field can only hold a day, so the server keeps the end itself while that day is not changed.
  const chosenDay = chosen?.expiresAt ? format.isoDay(Date.parse(chosen.expiresAt) - 1) : null;
  const form = useZodForm(z.object({ email: byHand ? z.string() : email, expiresAt: expiry.schema }), {
    email: invitee.email ?? '',
    expiresAt: chosen ? chosenDay : expiry.proposed,
  });
  function followAddress({ email }: Invitee): void {
    if (!form.isDirty('email')) form.setFieldValue('email', email ?? '');
    form.setInitialValues({ ...form.getInitialValues(), email: email ?? '' });
  }
  const seen = { email: invitee.email, hasLink: link !== null };
  const isReaddressed = invitee.email !== null && form.values.email.trim().toLowerCase() !== invitee.email;
  const recipient = { audience, targetId, contactName };
  const address = useAddressCheck({ audience, targetId }, form.values.email);
  const send = trpc.invitations.send.useMutation();
  const compose = trpc.invitations.compose.useMutation({
    onSuccess: (letter) => openDialog(<TextDialog invitee={invitee} {...letter} />),
  });
  return (
    <FormDialog
      title={t('inviteTitle', { name })}
      submitLabel={t(byHand ? 'createText' : 'sendOne')}
      form={form}
      onSubmit={async ({ email, expiresAt }) => {
        const input = {
          ...recipient,
          seen,
          expiresAt,
          keepExpiry: chosen !== null && expiresAt === chosenDay,
        };
        if (byHand) return compose.mutateAsync(input).catch(renew);
        await address.requireSeen();
        return send.mutateAsync({ ...input, email }).catch(renew);
      }}
    >
      {invitee.email !== opened.email && (
        <Notice tone="warning">{t('readdressed', { email: invitee.email ?? t('noAddress') })}</Notice>
      )}
      {link && (
        <Notice tone="warning">{t(byHand || isReaddressed ? 'replacesNow' : 'replaces', { name })}</Notice>
      )}
      {(isBriefing || !hasRelease) && (
        <Text c="dimmed">{t(isBriefing ? 'bringsBriefing' : 'nothingReleased', { name })}</Text>
      )}
      {!byHand && (
        <TextInput
          data-autofocus
          type="email"
          autoComplete="off"
          label={common('email')}
          description={t('addressHint')}
          {...form.getInputProps('email')}
        />
      )}
      {!byHand && <AddressWarning check={address} name={name} />}
      <ExpiryInput {...form.getInputProps('expiresAt')} />
      {canMail && <Checkbox label={t('copyInstead')} checked={byHand} onChange={() => setByHand(!byHand)} />}
    </FormDialog>
  );
}
