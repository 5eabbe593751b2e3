import { Menu } from '@mantine/core';
import type { Assessor } from '@postern/contract/ratings';
import type { ReactNode } from 'react';
import { ActionMenu } from '../../../kit/data-table.tsx';
import { openDialog } from '../../../kit/dialog.tsx';
import { ConfirmDialog } from '../../../kit/form-dialog.tsx';
import { refresh, trpcClient } from '../../../lib/trpc.ts';
import { isOutstanding } from '../ratings/assessor-states.tsx';
import { useTexts } from './texts.ts';

interface ReopenMenuProps {
  candidateId: string;
  assessors: Assessor[];
  isAgreed: boolean;
}

export function ReopenMenu({ candidateId, assessors, isAgreed }: ReopenMenuProps): ReactNode {
  const t = useTexts();

  function item(key: string, title: string, description: string, reopen: () => Promise<void>): ReactNode {
    const dialog = (
      <ConfirmDialog
        title={title}
        description={description}
        confirmLabel={t('reopen')}
        onConfirm={() => reopen().then(refresh)}
      />
    );
    return (
      <Menu.Item key={key} onClick={() => openDialog(dialog)}>
        {title}
      </Menu.Item>
    );
  }

  const items = assessors
    .filter((assessor) => !isOutstanding(assessor))
    .flatMap(({ userId, name }) =>
      userId
        ? [
            item(userId, t('reopenRatings', { name }), t('reopenRatingsBody'), () =>
              trpcClient.ratings.reopen.mutate({ candidateId, userId }),
            ),
          ]
        : [],
    );
  if (isAgreed) {
    items.push(
      item('result', t('reopenResult'), t('reopenResultBody'), () =>
        trpcClient.consensus.reopen.mutate({ candidateId }),
      ),
    );
  }
  return items.length > 0 && <ActionMenu name={t('reopenMenu')}>{items}</ActionMenu>;
}
