import { Menu, TextInput } from '@mantine/core';
import { renameDocumentInput } from '@postern/contract/documents';
import type { ReactNode } from 'react';
import { ActionMenu } from '../../../kit/data-table.tsx';
import { openDialog } from '../../../kit/dialog.tsx';
import { useZodForm } from '../../../kit/form.tsx';
import { ConfirmDialog, FormDialog } from '../../../kit/form-dialog.tsx';
import { toastError } from '../../../kit/toast.ts';
import { downloadFile } from '../../../lib/files.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { type Outputs, trpc } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';

export type DocumentRow = Outputs['documents']['list']['items'][number];

export function download({ id, fileName }: DocumentRow): void {
  downloadFile(`/admin/files/documents/${id}`, fileName).catch(toastError);
}

function RenameDialog({ document }: { document: DocumentRow }): ReactNode {
  const t = useTexts();
  const form = useZodForm(renameDocumentInput, { documentId: document.id, title: document.title });
  const rename = trpc.documents.rename.useMutation();
  return (
    <FormDialog title={t('rename')} form={form} onSubmit={rename.mutateAsync}>
      <TextInput
        data-autofocus
        label={t('title')}
        description={t('titleHint')}
        {...form.getInputProps('title')}
      />
    </FormDialog>
  );
}

function DeleteDialog({ document }: { document: DocumentRow }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const remove = trpc.documents.delete.useMutation();
  return (
    <ConfirmDialog
      title={t('deleteTitle')}
      description={t('deleteBody', { title: document.title })}
      confirmLabel={common('delete')}
      danger
      onConfirm={() => remove.mutateAsync({ documentId: document.id })}
    />
  );
}

export function DocumentMenu({
  document,
  canWrite,
}: {
  document: DocumentRow;
  canWrite: boolean;
}): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();

  return (
    <ActionMenu name={document.title}>
      <Menu.Item onClick={() => download(document)}>{common('download')}</Menu.Item>
      {canWrite && (
        <>
          <Menu.Item onClick={() => openDialog(<RenameDialog document={document} />)}>
            {t('rename')}
          </Menu.Item>
          <Menu.Item color="red" onClick={() => openDialog(<DeleteDialog document={document} />)}>
            {common('delete')}
          </Menu.Item>
        </>
      )}
    </ActionMenu>
  );
}
