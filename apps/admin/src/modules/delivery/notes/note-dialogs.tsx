import { Checkbox, Stack, Text, Textarea } from '@mantine/core';
import { createNoteInput } from '@postern/contract/notes';
import type { ReactNode } from 'react';
import { useZodForm } from '../../../kit/form.tsx';
import { ConfirmDialog, FormDialog } from '../../../kit/form-dialog.tsx';
import type { Subject } from '../../../lib/subjects.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { type Outputs, trpc } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';

export type NoteRow = Outputs['notes']['list']['items'][number];

export const SHARED_WITH = { company: 'sharedWithCompany', candidate: 'sharedWithCandidate' } as const;

type Sharing = Pick<NoteRow, 'sharedWithCompany' | 'sharedWithCandidate'>;

/** A box that was ticked already is not sent: a colleague may have withdrawn the note since it was loaded. */
function withoutOldSharing(before: Sharing, after: Sharing): Partial<Sharing> {
  const stillShared = Object.values(SHARED_WITH).filter((field) => before[field] && after[field]);
  return Object.fromEntries(stillShared.map((field) => [field, undefined]));
}

/** Edits the note, or adds one if none is given. */
export function NoteDialog({ subject, note }: { subject: Subject; note?: NoteRow }): ReactNode {
  const t = useTexts();
  const form = useZodForm(createNoteInput.pick({ body: true }), {
    body: note?.body ?? '',
    sharedWithCompany: note?.sharedWithCompany ?? false,
    sharedWithCandidate: note?.sharedWithCandidate ?? false,
  });
  const create = trpc.notes.create.useMutation();
  const update = trpc.notes.update.useMutation();
  const isShared = form.values.sharedWithCompany || form.values.sharedWithCandidate;
  return (
    <FormDialog
      title={t(note ? 'editTitle' : 'add')}
      size={600}
      closeOnEscape={!form.isDirty('body')}
      form={form}
      onSubmit={(values) =>
        note
          ? update.mutateAsync({ ...values, ...withoutOldSharing(note, values), noteId: note.id })
          : create.mutateAsync({ ...values, ...subject.ref })
      }
    >
      <Textarea
        data-autofocus
        label={t('note')}
        autosize
        minRows={5}
        maxRows={16}
        {...form.getInputProps('body')}
      />
      <Stack role="group" aria-label={t('whoSees')} gap="xs">
        {subject.recipients.map(({ audience, name }) => (
          <Checkbox
            key={audience}
            label={t('shareWith', { name })}
            {...form.getInputProps(SHARED_WITH[audience], { type: 'checkbox' })}
          />
        ))}
        <Text size="xs" c="dimmed" aria-live="polite">
          {t(isShared ? 'seenAtOnce' : 'onlyStaff')}
        </Text>
      </Stack>
    </FormDialog>
  );
}

export function DeleteNoteDialog({ note }: { note: NoteRow }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const remove = trpc.notes.delete.useMutation();
  return (
    <ConfirmDialog
      title={t('deleteTitle')}
      description={t('deleteBody')}
      confirmLabel={common('delete')}
      danger
      onConfirm={() => remove.mutateAsync({ noteId: note.id })}
    />
  );
}
