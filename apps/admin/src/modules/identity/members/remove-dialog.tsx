import type { EntityRef } from '@postern/contract/members';
import type { ReactNode } from 'react';
import { ConfirmDialog } from '../../../kit/form-dialog.tsx';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useMadeLinksOffer } from '../../delivery/links/revoke-offers.ts';
import type { Member } from './level-end.tsx';
import { useTexts } from './texts.ts';

interface RemoveProps {
  entity: EntityRef;
  member: Member;
  /** They leave because their only level is taken away. Otherwise `entity` is the workspace. */
  byLevel?: boolean;
}

export function RemoveDialog({ entity, member, byLevel }: RemoveProps): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const remove = trpc.members.remove.useMutation();
  const removeGrant = trpc.members.removeGrant.useMutation();
  const links = useMadeLinksOffer(entity, member);
  const removal = { userId: member.userId, revokeLinks: links.isAccepted };
  return (
    <ConfirmDialog
      title={t('removeTitle', { name: member.name })}
      description={byLevel ? `${t('onlyLevel')} ${t('removeBody')}` : t('removeBody')}
      effects={[links.effect]}
      waitsFor={links.query}
      confirmLabel={common('remove')}
      danger
      onConfirm={() =>
        byLevel
          ? removeGrant.mutateAsync({ ...entity, ...removal })
          : remove.mutateAsync({ workspaceId: entity.entityId, ...removal })
      }
    />
  );
}
