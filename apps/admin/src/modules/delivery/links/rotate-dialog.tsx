import { Checkbox, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { openDialog } from '../../../kit/dialog.tsx';
import { useZodForm } from '../../../kit/form.tsx';
import { FormDialog } from '../../../kit/form-dialog.tsx';
import { describeError } from '../../../lib/errors.ts';
import { trpc } from '../../../lib/trpc.ts';
import { ExpiryInput, useExpiryRules, useExpiryWords } from './expiry.tsx';
import { hasPassed, type LinkProps } from './link-status.tsx';
import { ReadyDialog } from './ready-dialog.tsx';
import { useTexts } from './texts.ts';

export function RotateDialog({ link, name }: LinkProps): ReactNode {
  const t = useTexts();
  const until = useExpiryWords();
  const expiry = useExpiryRules();
  const isExpired = hasPassed(link.expiresAt);
  // Undefined leaves the expiry to the server's rule.
  const form = useZodForm<{ expiresAt: string | null | undefined }>(
    z.object({ expiresAt: expiry.schema.optional() }),
    {
      expiresAt: isExpired ? expiry.proposed : undefined,
    },
  );
  const rotate = trpc.links.rotate.useMutation();
  const extend = trpc.links.extend.useMutation();
  const setsExpiry = form.values.expiresAt !== undefined;
  const kept = link.expiresAt ? t('rotateKeeps', { end: until(link.expiresAt) }) : t('rotateKeepsNone');

  // In this order, or an expired old link would work again for a moment.
  async function replace({ expiresAt }: typeof form.values): Promise<void> {
    const rotated = await rotate.mutateAsync({ linkId: link.id });
    try {
      const extended =
        expiresAt === undefined ? {} : await extend.mutateAsync({ linkId: link.id, expiresAt });
      openDialog(<ReadyDialog name={name} link={{ ...rotated, ...extended }} hasCode={link.requireCode} />);
    } catch (error) {
      // The old link is gone, so the new one must be shown whatever else failed.
      openDialog(
        <ReadyDialog
          name={name}
          link={rotated}
          hasCode={link.requireCode}
          problem={t('rotateExpiryFailed', { problem: describeError(error) })}
        />,
      );
    }
  }

  return (
    <FormDialog
      title={t('rotateTitle', { name })}
      description={t('rotateLead')}
      submitLabel={t('rotate')}
      form={form}
      onSubmit={replace}
    >
      <Text>{isExpired ? t('rotateClears') : kept}</Text>
      <Checkbox
        label={t('rotateSetExpiry')}
        checked={setsExpiry}
        onChange={() => form.setFieldValue('expiresAt', setsExpiry ? undefined : expiry.proposed)}
      />
      {setsExpiry && <ExpiryInput {...form.getInputProps('expiresAt')} />}
    </FormDialog>
  );
}
