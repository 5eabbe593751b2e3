import { Checkbox, Radio, Stack, Text, TextInput } from '@mantine/core';
import { type InvitationGroup, invitationGroup } from '@postern/contract/invitations';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { optionalEmail, useZodForm } from '../../../kit/form.tsx';
import { FormDialog } from '../../../kit/form-dialog.tsx';
import { Notice } from '../../../kit/notice.tsx';
import { useSeen } from '../../../kit/use-seen.ts';
import { trpc, trpcClient } from '../../../lib/trpc.ts';
import { ExpiryInput, useExpiryRules } from '../links/expiry.tsx';
import { AddressWarning, useAddressCheck } from './address-warning.tsx';
import type { InviteePage } from './invitation-status.tsx';
import { useTexts } from './texts.ts';

interface InviteAllProps {
  engagementId: string;
  page: InviteePage;
  group: InvitationGroup;
}

export function InviteAllDialog({ engagementId, page, group }: InviteAllProps): ReactNode {
  const t = useTexts();
  const { shown, renew } = useSeen(page, () =>
    trpcClient.invitations.list.query({ subjectType: 'engagement', subjectId: engagementId }),
  );
  const { items, summary } = shown;
  const expiry = useExpiryRules();
  const form = useZodForm<{
    to: InvitationGroup;
    companyEmail: string;
    expiresAt: string | null;
    keepExpiry: boolean;
  }>(z.object({ companyEmail: optionalEmail, expiresAt: expiry.schema }), {
    to: group,
    companyEmail: '',
    expiresAt: expiry.proposed,
    keepExpiry: true,
  });
  const sendOne = trpc.invitations.send.useMutation();
  const sendAll = trpc.invitations.sendAll.useMutation();

  const { to, companyEmail, keepExpiry } = form.values;
  const unaddressed = items.find(
    ({ audience, contactName, email, link }) => audience === 'company' && !contactName && !email && !link,
  );
  const company = to === 'failed' ? undefined : unaddressed;
  const added = company && companyEmail.trim() ? 1 : 0;
  const { count, withLink, withoutRelease, withExpiry, sharingAddress } = summary.groups[to];
  const unreleased = withoutRelease + (company?.hasRelease ? 0 : added);
  const skipped = to === 'failed' ? 0 : summary.withoutAddress - added;
  const isEveryExpiryKept = keepExpiry && withExpiry > 0 && withExpiry === count + added;
  const address = useAddressCheck({ audience: 'company', targetId: engagementId }, companyEmail);

  async function send({ expiresAt }: typeof form.values): Promise<void> {
    if (added) await address.requireSeen();
    // In this order, or the company could get two.
    await sendAll.mutateAsync({ engagementId, to, expiresAt, keepExpiry, seen: { count, withLink } });
    if (added)
      await sendOne.mutateAsync({
        audience: 'company',
        targetId: engagementId,
        email: companyEmail,
        expiresAt,
        keepExpiry,
        seen: { email: null, hasLink: false },
      });
  }

  return (
    <FormDialog
      title={t('sendAll')}
      description={t('lead')}
      submitLabel={t('sendCount', { count: count + added })}
      disabled={count + added === 0}
      form={form}
      onSubmit={(values) => send(values).catch(renew)}
    >
      <Radio.Group label={t('to')} {...form.getInputProps('to')}>
        <Stack gap="xs" mt={6}>
          {invitationGroup.options
            .filter((option) => option !== 'failed' || summary.failed > 0)
            .map((option) => (
              <Radio
                key={option}
                value={option}
                label={t(`group_${option}`, {
                  count: summary.groups[option].count + (option === 'failed' ? 0 : added),
                })}
              />
            ))}
        </Stack>
      </Radio.Group>
      {withLink > 0 && <Notice tone="warning">{t('replacesMany', { count: withLink })}</Notice>}
      {sharingAddress.count > 0 && (
        <Notice tone="warning">
          {t('sharedAddresses', {
            count: sharingAddress.count,
            names:
              sharingAddress.names.join(', ') +
              (sharingAddress.count > sharingAddress.names.length ? ', …' : ''),
          })}
        </Notice>
      )}
      {company && (
        <TextInput
          data-autofocus
          type="email"
          autoComplete="off"
          label={t('companyAddress', { name: company.name })}
          description={t('companyAddressHint')}
          {...form.getInputProps('companyEmail')}
        />
      )}
      {company && <AddressWarning check={address} name={company.name} />}
      {withExpiry > 0 && (
        <Checkbox
          label={t('keepExpiry', { count: withExpiry })}
          {...form.getInputProps('keepExpiry', { type: 'checkbox' })}
        />
      )}
      {!isEveryExpiryKept && <ExpiryInput {...form.getInputProps('expiresAt')} />}
      {unreleased + skipped > 0 && (
        <Text c="dimmed">
          {unreleased > 0 && t('unreleasedMany', { count: unreleased })}{' '}
          {skipped > 0 && t('skipped', { count: skipped })}
        </Text>
      )}
    </FormDialog>
  );
}
