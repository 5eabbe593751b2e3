import { Anchor } from '@mantine/core';
import { IconFile } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { type Column, DataTable, Detail } from '../../../kit/data-table.tsx';
import { Notice } from '../../../kit/notice.tsx';
import { loadedItems, PAGED, useSearchBox } from '../../../kit/paged-list.tsx';
import { Empty } from '../../../kit/states.tsx';
import { Uploader } from '../../../kit/uploader.tsx';
import { useFormat } from '../../../lib/format.ts';
import { atLeast } from '../../../lib/session.ts';
import type { Subject } from '../../../lib/subjects.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc } from '../../../lib/trpc.ts';
import { DocumentMenu, type DocumentRow, download } from './document-menu.tsx';
import { PdfDefectNotice } from './pdf-defect.tsx';
import { ReleaseSwitch } from './release-switch.tsx';
import { useTexts } from './texts.ts';

function isInternal(document: DocumentRow): boolean {
  return !document.releasedToCandidateAt && !document.releasedToCompanyAt;
}

export function Documents({ subject }: { subject: Subject }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const format = useFormat();
  const search = useSearchBox();
  const query = trpc.documents.list.useInfiniteQuery({ ...subject.ref, search: search.term }, PAGED);
  const documents = loadedItems(query);
  const canWrite = atLeast(subject.level, 'write');
  const isWhole = query.isSuccess && !search.term && !query.isPlaceholderData;
  const isFirstUpload = canWrite && isWhole && documents.length === 0;

  const columns: Column<DocumentRow>[] = [
    {
      header: t('document'),
      cell: (document) => (
        <>
          <Anchor
            component="button"
            c="inherit"
            fw={500}
            ta="left"
            title={common('download')}
            onClick={() => download(document)}
          >
            {document.title}
          </Anchor>
          <Detail>
            {[document.fileName, format.bytes(document.size), format.date(document.createdAt)].join(' · ')}
          </Detail>
          <PdfDefectNotice defect={document.defect} />
        </>
      ),
    },
    ...subject.recipients.map((recipient) => ({
      header: common(recipient.audience),
      width: 200,
      cell: (document: DocumentRow) => (
        <ReleaseSwitch document={document} recipient={recipient} canWrite={canWrite} />
      ),
    })),
  ];

  return (
    <>
      {canWrite && isWhole && documents.length > 0 && documents.every(isInternal) && (
        <Notice>{t('nextStep')}</Notice>
      )}
      {!isFirstUpload && (
        <DataTable
          label={t('documents')}
          query={query}
          search={search}
          searchFrom={4}
          empty={<Empty icon={IconFile} title={t('empty')} />}
          columns={columns}
          rowKey={({ id }) => id}
          rowActions={(document) => (
            <DocumentMenu document={document} subject={subject} canWrite={canWrite} />
          )}
        />
      )}
      {canWrite && (
        <Uploader
          url={`/admin/files/documents?${new URLSearchParams(subject.ref)}`}
          label={t('upload')}
          prominent={isFirstUpload}
        />
      )}
    </>
  );
}
