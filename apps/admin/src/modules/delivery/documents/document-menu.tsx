import { Menu, TextInput } from '@mantine/core';
import { renameDocumentInput } from '@postern/contract/documents';
import type { ReactNode } from 'react';
import { ActionMenu } from '../../../kit/data-table.tsx';
import { openDialog } from '../../../kit/dialog.tsx';
import { useEditForm } from '../../../kit/edit-form.ts';
import { ConfirmDialog, FormDialog } from '../../../kit/form-dialog.tsx';
import { toastError } from '../../../kit/toast.ts';
import { downloadFile } from '../../../lib/files.ts';
import type { Recipient, Subject } from '../../../lib/subjects.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { type Outputs, trpc, trpcClient } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';

export type DocumentRow = Outputs['documents']['list']['items'][number];

export function download({ id, fileName }: DocumentRow): void {
  downloadFile(`/admin/files/documents/${id}`, fileName).catch(toastError);
}

export function isReleasedTo(document: DocumentRow, { audience }: Recipient): boolean {
  return (audience === 'company' ? document.releasedToCompanyAt : document.releasedToCandidateAt) !== null;
}

interface DocumentProps {
  document: DocumentRow;
  subject: Subject;
}

function RenameDialog({ document, subject }: DocumentProps): ReactNode {
  const t = useTexts();
  const rename = trpc.documents.rename.useMutation();
  const edit = useEditForm({
    schema: renameDocumentInput.pick({ title: true }),
    saved: document,
    valuesOf: ({ title }) => ({ title }),
    labels: { title: t('title') },
    save: ({ version }, { title }) => rename.mutateAsync({ documentId: document.id, title, version }),
    reload: async () => {
      const { items } = await trpcClient.documents.list.query({ ...subject.ref, limit: 500 });
      return items.find(({ id }) => id === document.id);
    },
  });
  return (
    <FormDialog title={t('rename')} {...edit}>
      <TextInput
        data-autofocus
        label={t('title')}
        description={t('titleHint')}
        {...edit.form.getInputProps('title')}
      />
    </FormDialog>
  );
}

function DeleteDialog({ document, subject }: DocumentProps): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const readers = subject.recipients.filter((recipient) => isReleasedTo(document, recipient));
  const remove = trpc.documents.delete.useMutation();
  return (
    <ConfirmDialog
      title={t('deleteTitle')}
      description={t('deleteBody', { title: document.title })}
      confirmLabel={common('delete')}
      danger
      effects={[{ text: t('readersLose'), names: readers.map(({ name }) => name) }]}
      onConfirm={() => remove.mutateAsync({ documentId: document.id })}
    />
  );
}

export function DocumentMenu({
  document,
  subject,
  canWrite,
}: DocumentProps & { canWrite: boolean }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();

  return (
    <ActionMenu name={document.title}>
      <Menu.Item onClick={() => download(document)}>{common('download')}</Menu.Item>
      {canWrite && (
        <>
          <Menu.Item onClick={() => openDialog(<RenameDialog document={document} subject={subject} />)}>
            {t('rename')}
          </Menu.Item>
          <Menu.Item
            color="red"
            onClick={() => openDialog(<DeleteDialog document={document} subject={subject} />)}
          >
            {common('delete')}
          </Menu.Item>
        </>
      )}
    </ActionMenu>
  );
}
