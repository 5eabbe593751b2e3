import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { DataTable, Detail } from '../../../kit/data-table.tsx';
import { Section } from '../../../kit/page.tsx';
import { toast, toastError } from '../../../kit/toast.ts';
import { useWholeList } from '../../../kit/whole-list.ts';
import { useFormat } from '../../../lib/format.ts';
import { atLeast, useWorkspace } from '../../../lib/session.ts';
import { type Outputs, trpc } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';

function LiftButton({
  block: { uid, address },
}: {
  block: Outputs['signIns']['blocks']['items'][number];
}): ReactNode {
  const t = useTexts();
  const { id: workspaceId } = useWorkspace();
  const options = { onError: toastError, onSuccess: () => toast(t('lifted')) };
  const ofAccount = trpc.signIns.liftAccountBlock.useMutation(options);
  const ofAddress = trpc.signIns.liftAddressBlock.useMutation(options);
  function lift(): void {
    if (uid) ofAccount.mutate({ uid });
    if (address) ofAddress.mutate({ workspaceId, address });
  }
  return (
    <Button
      variant="default"
      size="compact-sm"
      loading={ofAccount.isPending || ofAddress.isPending}
      onClick={lift}
    >
      {t('lift')}
    </Button>
  );
}

/** Shows nothing unless somebody is blocked. With a UID, only the blocks that keep that account out. */
export function Blocks({ uid }: { uid?: string }): ReactNode {
  const t = useTexts();
  const format = useFormat();
  const { id: workspaceId, level } = useWorkspace();
  const { data } = trpc.signIns.blocks.useQuery({ workspaceId });
  const blocks = data?.items.filter((block) => !uid || block.affectedUids.includes(uid)) ?? [];
  const list = useWholeList(blocks, (block) => [block.accountName, block.uid, block.address]);
  if (blocks.length === 0) return null;
  return (
    <Section title={t('blocks')} description={t('blocksBody')}>
      <DataTable
        label={t('blocks')}
        {...list}
        empty={null}
        rowKey={(block) => `${block.uid} ${block.address}`}
        columns={[
          {
            header: t('blocked'),
            cell: (block) => (
              <>
                {block.accountName ?? block.address}
                <Detail>{block.uid ?? t('addressBlock')}</Detail>
              </>
            ),
          },
          { header: t('until'), cell: ({ until }) => format.dateTime(until) },
        ]}
        rowActions={(block) => atLeast(level, 'write') && <LiftButton block={block} />}
      />
    </Section>
  );
}
