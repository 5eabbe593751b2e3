import { Checkbox, Textarea } from '@mantine/core';
import { MAX_INVITED_AT_ONCE } from '@postern/contract/assessors';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { openDialog } from '../../../kit/dialog.tsx';
import { useZodForm } from '../../../kit/form.tsx';
import { FormDialog } from '../../../kit/form-dialog.tsx';
import { toast } from '../../../kit/toast.ts';
import { useFormat } from '../../../lib/format.ts';
import { type Outputs, trpc } from '../../../lib/trpc.ts';
import { LinksDialog } from './links-dialog.tsx';
import { readPeople } from './read-people.ts';
import { useTexts } from './texts.ts';
import { UntilInput, untilSchema } from './until-input.tsx';

export type Assignment = Outputs['assessors']['list'][number];

const PROPOSED_MS: number = 30 * 24 * 60 * 60 * 1000;

function problemWith(text: string): string | undefined {
  const t = useTexts.translate;
  const { people, unread } = readPeople(text);
  if (unread.length > 0) return t('unread', { entries: unread.join('; ') });
  if (people.length === 0) return t('nobody');
  return people.length > MAX_INVITED_AT_ONCE ? t('tooMany', { limit: MAX_INVITED_AT_ONCE }) : undefined;
}

const schema = z.object({
  people: z
    .string()
    .refine((text) => !problemWith(text), { error: ({ input }) => problemWith(String(input)) }),
  until: untilSchema,
});

interface InviteProps {
  engagementId: string;
  /** Those who are there already, whose last day is proposed. */
  others: Assignment[];
  /** Someone who is to get a new link. */
  again?: Assignment;
}

export function InviteDialog({ engagementId, others, again }: InviteProps): ReactNode {
  const t = useTexts();
  const format = useFormat();
  const model = [again, ...others.toReversed()].find((one) => one && one.state !== 'ended');
  const form = useZodForm(schema, {
    people: again?.email ?? '',
    until: format.isoDay(model ? Date.parse(model.endsAt) - 1 : Date.now() + PROPOSED_MS),
    moderator: again?.moderator ?? false,
    byMail: true,
  });
  const canMail = trpc.assessors.canMail.useQuery({ engagementId }).data;
  const invite = trpc.assessors.inviteMany.useMutation({
    onSuccess(invited, { byMail }) {
      const strangers = invited.filter(({ hasJoined }) => !hasJoined);
      if (byMail || strangers.length === 0) toast(t(byMail ? 'mailedToast' : 'assignedToast'));
      else openDialog(<LinksDialog invited={strangers} />);
    },
  });
  return (
    <FormDialog
      title={t(again ? 'inviteAgain' : 'invite')}
      description={t(again ? 'inviteAgainBody' : 'lead')}
      submitLabel={t(canMail && form.values.byMail ? 'sendInvitations' : 'createInvitations')}
      disabled={canMail === undefined}
      form={form}
      onSubmit={({ people, until, moderator, byMail }) =>
        invite.mutateAsync({
          engagementId,
          until,
          byMail: canMail && byMail,
          people: readPeople(people).people.map((person) => ({ ...person, moderator })),
        })
      }
    >
      <Textarea
        data-autofocus
        label={t('addresses')}
        description={t('addressesHint')}
        placeholder="Ines Vogel <ines@example.com>"
        autosize
        minRows={again ? 1 : 4}
        maxRows={10}
        {...form.getInputProps('people')}
      />
      <UntilInput {...form.getInputProps('until')} />
      <Checkbox
        label={t('asModerator')}
        description={t('moderatorHint')}
        {...form.getInputProps('moderator', { type: 'checkbox' })}
      />
      {canMail && <Checkbox label={t('byMail')} {...form.getInputProps('byMail', { type: 'checkbox' })} />}
    </FormDialog>
  );
}
