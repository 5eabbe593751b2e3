import { Menu, Text } from '@mantine/core';
import { toPlainText } from '@postern/contract/rich-text';
import { IconBlockquote } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { AddButton } from '../../../kit/add-button.tsx';
import { ActionMenu, DataTable } from '../../../kit/data-table.tsx';
import { openDialog } from '../../../kit/dialog.tsx';
import { Section } from '../../../kit/page.tsx';
import { PAGED, useSearchBox } from '../../../kit/paged-list.tsx';
import { Empty } from '../../../kit/states.tsx';
import { languageName } from '../../../lib/i18n.ts';
import { useWorkspace } from '../../../lib/session.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc } from '../../../lib/trpc.ts';
import { DeleteTextBlockDialog, TextBlockDialog } from './text-block-dialogs.tsx';
import { useTexts } from './texts.ts';

export function TextBlocksTab(): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const search = useSearchBox();
  const workspaceId = useWorkspace().id;
  return (
    <Section
      title={t('title')}
      description={t('lead')}
      actions={<AddButton dialog={<TextBlockDialog workspaceId={workspaceId} />}>{t('add')}</AddButton>}
    >
      <DataTable
        label={t('title')}
        query={trpc.textBlocks.list.useInfiniteQuery({ workspaceId, search: search.term }, PAGED)}
        search={search}
        empty={<Empty icon={IconBlockquote} title={t('emptyTitle')} description={t('emptyBody')} />}
        rowKey={({ id }) => id}
        columns={[
          {
            header: t('competency'),
            width: '22%',
            cell: ({ competency }) => <Text fw={500}>{competency}</Text>,
          },
          { header: t('score'), width: 70, cell: ({ score }) => score },
          { header: common('language'), width: 100, cell: ({ language }) => languageName(language) },
          {
            header: t('text'),
            phone: 'bare',
            cell: ({ text }) => <Text lineClamp={2}>{toPlainText(text)}</Text>,
          },
        ]}
        rowActions={(block) => (
          <ActionMenu name={t('nameOf', { ...block, language: languageName(block.language) })}>
            <Menu.Item
              onClick={() => openDialog(<TextBlockDialog workspaceId={workspaceId} block={block} />)}
            >
              {common('edit')}
            </Menu.Item>
            <Menu.Item color="red" onClick={() => openDialog(<DeleteTextBlockDialog block={block} />)}>
              {common('delete')}
            </Menu.Item>
          </ActionMenu>
        )}
      />
    </Section>
  );
}
