import { Button, Menu, Text } from '@mantine/core';
import { NO_ACTOR } from '@postern/contract/audit';
import { IconHistory } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { ActionMenu, DataTable } from '../../kit/data-table.tsx';
import { openDialog } from '../../kit/dialog.tsx';
import { DownloadButton } from '../../kit/download-button.tsx';
import { loadedItems, type PagedQuery } from '../../kit/paged-list.tsx';
import { Empty } from '../../kit/states.tsx';
import { useFormat } from '../../lib/format.ts';
import { type AuditEntry, EntryDialog } from './entry-dialog.tsx';
import { useTexts } from './texts.ts';
import type { AuditFilterState } from './use-audit-filter.ts';

/** Exports what the filters show. */
export function ExportButton({ path, input }: { path: string; input: Record<string, string> }): ReactNode {
  const t = useTexts();
  return (
    <DownloadButton url={`${path}?${new URLSearchParams(input)}`} fileName="audit-log.csv">
      {t('export')}
    </DownloadButton>
  );
}

function EntryMenu({ entry, filter }: { entry: AuditEntry; filter: AuditFilterState }): ReactNode {
  const t = useTexts();
  return (
    <ActionMenu name={entry.sentence}>
      <Menu.Item onClick={() => openDialog(<EntryDialog entry={entry} />)}>{t('showDetails')}</Menu.Item>
      <Menu.Item onClick={() => filter.choose({ targetId: entry.targetId })}>{t('showTarget')}</Menu.Item>
      <Menu.Item onClick={() => filter.choose({ actorId: entry.actorId ?? NO_ACTOR })}>
        {t('showActor', { name: entry.actorName })}
      </Menu.Item>
    </ActionMenu>
  );
}

export function AuditTable({
  query,
  filter,
}: {
  query: PagedQuery<AuditEntry>;
  filter: AuditFilterState;
}): ReactNode {
  const t = useTexts();
  const format = useFormat();
  const target = loadedItems(query).find(({ targetId }) => targetId === filter.input.targetId);
  return (
    <DataTable
      label={t('title')}
      query={query}
      search={filter.search}
      searchFrom={0}
      toolbar={
        filter.isNarrowed && (
          <>
            {target && <Text c="dimmed">{t('only', { name: target.targetName })}</Text>}
            <Button variant="default" onClick={filter.reset}>
              {t('reset')}
            </Button>
          </>
        )
      }
      empty={<Empty icon={IconHistory} title={t('empty')} />}
      rowKey={({ id }) => id}
      columns={[
        { header: t('what'), cell: ({ sentence }) => sentence },
        { header: t('when'), width: 190, phone: 'bare', cell: ({ createdAt }) => format.dateTime(createdAt) },
      ]}
      rowActions={(entry) => <EntryMenu entry={entry} filter={filter} />}
    />
  );
}
