import { Anchor, TextInput } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import type { EntityRef } from '@postern/contract/members';
import type { ReactNode } from 'react';
import { type ZodType, z } from 'zod';
import { openDialog } from '../../../kit/dialog.tsx';
import { useZodForm } from '../../../kit/form.tsx';
import { FormDialog } from '../../../kit/form-dialog.tsx';
import { useFormat } from '../../../lib/format.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { type Outputs, trpc } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';

export type Member = Outputs['members']['list']['items'][number];
type Props = { member: Member; grant: Member['grants'][number] };

export const optionalDay: ZodType<string> = z.iso.date().or(z.literal(''));

export function LastDayInput(field: GetInputPropsReturnType): ReactNode {
  const t = useTexts();
  const { timeZone, isoDay } = useFormat();
  return (
    <TextInput
      {...field}
      type="date"
      label={t('lastDay')}
      description={t('lastDayHint', { timeZone })}
      min={isoDay(Date.now())}
    />
  );
}

function EndDialog({ member, grant: { entityType, entityId, entityName, level, endsAt } }: Props): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const { isoDay } = useFormat();
  const form = useZodForm(z.object({ until: optionalDay }), {
    until: endsAt ? isoDay(Date.parse(endsAt) - 1) : '',
  });
  const save = trpc.members.grant.useMutation();
  return (
    <FormDialog
      title={t('endTitle', { name: member.name })}
      description={t('grantOn', { level: common(level), name: entityName })}
      form={form}
      onSubmit={({ until }) =>
        save.mutateAsync({
          entityType,
          entityId,
          userId: member.userId,
          level,
          until: until || null,
          seen: { level },
        })
      }
    >
      <LastDayInput {...form.getInputProps('until')} />
    </FormDialog>
  );
}

/** Shows and changes when the level that a member holds directly on the entity ends. */
export function LevelEnd({ entity, member }: { entity: EntityRef; member: Member }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const { lastDay } = useFormat();
  const grant = [...member.grants, ...member.endedGrants].find(
    ({ entityId }) => entityId === entity.entityId,
  );
  if (!grant) return null;
  const hasEnded = member.endedGrants.includes(grant);
  const day = grant.endsAt && lastDay(grant.endsAt);
  const end = hasEnded ? t('endedOn', { level: common(grant.level), day }) : (day ?? t('noEnd'));
  return (
    <Anchor
      component="button"
      type="button"
      ta="start"
      c={hasEnded ? 'red.8' : day ? undefined : 'dimmed'}
      aria-label={t('endOf', { name: member.name, end })}
      onClick={() => openDialog(<EndDialog member={member} grant={grant} />)}
    >
      {end}
    </Anchor>
  );
}
