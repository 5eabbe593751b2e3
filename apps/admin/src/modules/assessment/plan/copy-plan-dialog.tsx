import { Button } from '@mantine/core';
import { IconTable } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { DataTable } from '../../../kit/data-table.tsx';
import { Dialog, useCloseDialog } from '../../../kit/dialog.tsx';
import { PAGED, useSearchBox } from '../../../kit/paged-list.tsx';
import { Empty } from '../../../kit/states.tsx';
import { toastError } from '../../../kit/toast.ts';
import { useWorkspace } from '../../../lib/session.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';

export function CopyPlanDialog({ engagementId }: { engagementId: string }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const workspaceId = useWorkspace().id;
  const search = useSearchBox();
  const copy = trpc.plan.copy.useMutation({ onSuccess: useCloseDialog(), onError: toastError });
  return (
    <Dialog title={t('copy')} description={t('copyBody')} size={640}>
      <DataTable
        label={t('sources')}
        query={trpc.plan.sources.useInfiniteQuery({ workspaceId, search: search.term, limit: 10 }, PAGED)}
        search={search}
        empty={<Empty icon={IconTable} title={t('noSources')} />}
        rowKey={({ id }) => id}
        columns={[
          { header: common('engagement'), cell: ({ title }) => title },
          { header: common('company'), phone: 'bare', cell: ({ companyName }) => companyName },
        ]}
        rowActions={({ id, title }) => (
          <Button
            variant="default"
            size="xs"
            aria-label={t('copyOf', { title })}
            disabled={copy.isPending}
            onClick={() => copy.mutate({ engagementId, sourceEngagementId: id })}
          >
            {t('use')}
          </Button>
        )}
      />
    </Dialog>
  );
}
