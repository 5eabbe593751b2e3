import { Menu } from '@mantine/core';
import { NOTICE_DAYS } from '@postern/contract/retention';
import type { ReactNode } from 'react';
import { openDialog } from '../../kit/dialog.tsx';
import { ConfirmDialog } from '../../kit/form-dialog.tsx';
import { trpc } from '../../lib/trpc.ts';
import { useTexts } from './texts.ts';

interface Props {
  id: string;
  title: string;
  isHeld: boolean;
}

function HoldDialog({ id, title, isHeld }: Props): ReactNode {
  const t = useTexts();
  const setHold = trpc.privacy.setLegalHold.useMutation();
  const label = t(isHeld ? 'lift' : 'hold');
  return (
    <ConfirmDialog
      title={label}
      description={t(isHeld ? 'liftBody' : 'holdBody', { title, notice: NOTICE_DAYS })}
      confirmLabel={label}
      onConfirm={() => setHold.mutateAsync({ engagementId: id, isHeld: !isHeld })}
    />
  );
}

export function HoldItem(props: Props): ReactNode {
  const t = useTexts();
  return (
    <Menu.Item onClick={() => openDialog(<HoldDialog {...props} />)}>
      {t(props.isHeld ? 'lift' : 'hold')}
    </Menu.Item>
  );
}
