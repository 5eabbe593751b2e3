import { Checkbox, Stack, Text, Textarea } from '@mantine/core';
import { createNoteInput } from '@postern/contract/notes';
import type { ReactNode } from 'react';
import { useEditForm } from '../../../kit/edit-form.ts';
import { ConfirmDialog, FormDialog } from '../../../kit/form-dialog.tsx';
import type { Subject } from '../../../lib/subjects.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { type Outputs, trpc, trpcClient } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';

export type NoteRow = Outputs['notes']['list']['items'][number];

export const SHARED_WITH = { company: 'sharedWithCompany', candidate: 'sharedWithCandidate' } as const;

type NoteValues = Pick<NoteRow, 'body' | 'sharedWithCompany' | 'sharedWithCandidate'>;

const schema = createNoteInput.pick({ body: true });

function valuesOf({ body, sharedWithCompany, sharedWithCandidate }: NoteValues): NoteValues {
  return { body, sharedWithCompany, sharedWithCandidate };
}

/** Edits the note, or adds one if none is given. */
export function NoteDialog({ subject, note }: { subject: Subject; note?: NoteRow }): ReactNode {
  const t = useTexts();
  const create = trpc.notes.create.useMutation();
  const update = trpc.notes.update.useMutation();
  const shareWith = (audience: keyof typeof SHARED_WITH): string =>
    t('shareWith', { name: subject.recipients.find((recipient) => recipient.audience === audience)?.name });
  const edit = useEditForm({
    schema,
    saved: note ?? { body: '', sharedWithCompany: false, sharedWithCandidate: false },
    valuesOf,
    labels: {
      body: t('note'),
      sharedWithCompany: shareWith('company'),
      sharedWithCandidate: shareWith('candidate'),
    },
    save: (changes, values) =>
      note
        ? update.mutateAsync({ ...changes, noteId: note.id })
        : create.mutateAsync({ ...values, ...subject.ref }),
    reload: async () => {
      const { items } = await trpcClient.notes.list.query({ ...subject.ref, limit: 500 });
      return items.find(({ id }) => id === note?.id);
    },
  });
  const { form } = edit;
  const isShared = form.values.sharedWithCompany || form.values.sharedWithCandidate;
  return (
    <FormDialog title={t(note ? 'editTitle' : 'add')} size={600} {...edit}>
      <Textarea
        data-autofocus
        label={t('note')}
        autosize
        minRows={5}
        maxRows={16}
        {...form.getInputProps('body')}
      />
      <Stack role="group" aria-label={t('whoSees')} gap="xs">
        {subject.recipients.map(({ audience }) => (
          <Checkbox
            key={audience}
            label={shareWith(audience)}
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
      onConfirm={() => remove.mutateAsync({ noteId: note.id, version: note.version })}
    />
  );
}
