import { Button, Menu, Text } from '@mantine/core';
import { type Level, level as levels } from '@postern/contract/common';
import { type EntityRef, entityType as entityTypes } from '@postern/contract/members';
import { IconCheck, IconChevronDown } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Detail } from '../../../kit/data-table.tsx';
import { openDialog } from '../../../kit/dialog.tsx';
import { ConfirmDialog } from '../../../kit/form-dialog.tsx';
import { toastError } from '../../../kit/toast.ts';
import { useMe } from '../../../lib/session.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc } from '../../../lib/trpc.ts';
import type { Member } from './level-end.tsx';
import { RemoveDialog } from './remove-dialog.tsx';
import { useTexts } from './texts.ts';

/** The highest level that the member holds above the entity. */
function inheritedLevel(entity: EntityRef, { grants }: Member): Level | undefined {
  const above = entityTypes.options.slice(0, entityTypes.options.indexOf(entity.entityType));
  return levels.options.findLast((level) =>
    grants.some((grant) => grant.level === level && above.includes(grant.entityType)),
  );
}

/** Shows and changes the level that a member holds directly on the entity. */
export function LevelMenu({ entity, member }: { entity: EntityRef; member: Member }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const isMe = useMe().id === member.userId;
  const grant = trpc.members.grant.useMutation();
  const removeGrant = trpc.members.removeGrant.useMutation();
  const held = member.grants.find(({ entityId }) => entityId === entity.entityId)?.level;
  const hasEnded = member.endedGrants.some(({ entityId }) => entityId === entity.entityId);
  const label = (level: Level | undefined) => (level ? common(level) : t('none'));

  const inherited = inheritedLevel(entity, member);
  const shown = !held && inherited ? t('inherited', { level: common(inherited) }) : label(held);

  function choose(level: Level | undefined): void {
    if (level === held && (level || !hasEnded)) return;
    const target = { ...entity, userId: member.userId };
    const apply = () => (level ? grant.mutateAsync({ ...target, level }) : removeGrant.mutateAsync(target));
    if (!level && member.kind === 'staff' && member.grantCount === 1)
      openDialog(<RemoveDialog entity={entity} member={member} byLevel />);
    else if (!isMe || level === 'admin') apply().catch(toastError);
    else
      openDialog(
        <ConfirmDialog
          title={t('ownLevelTitle')}
          description={t('ownLevelBody')}
          confirmLabel={t('changeLevel')}
          danger
          onConfirm={apply}
        />,
      );
  }

  return (
    <Menu position="bottom-start">
      <Menu.Target>
        <Button
          variant="default"
          size="xs"
          miw={104}
          justify="space-between"
          c={held ? undefined : 'dimmed'}
          aria-label={t('levelOf', { name: member.name, level: shown })}
          rightSection={<IconChevronDown size={14} />}
        >
          {shown}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {[...levels.options, undefined].map((level) => (
          <Menu.Item
            key={level ?? 'none'}
            onClick={() => choose(level)}
            rightSection={level === held && <IconCheck size={15} />}
          >
            <Text fw={500}>{label(level)}</Text>
            <Detail>{level ? t(`hint_${level}`) : t('noneHint')}</Detail>
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
