import { Group, Menu, Text } from '@mantine/core';
import type { EntityRef } from '@postern/contract/members';
import { IconUsers } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { ActionMenu, DataTable, Detail } from '../../../kit/data-table.tsx';
import { openDialog } from '../../../kit/dialog.tsx';
import { PAGED, useSearchBox } from '../../../kit/paged-list.tsx';
import { Empty } from '../../../kit/states.tsx';
import { Status } from '../../../kit/status.tsx';
import { useFormat } from '../../../lib/format.ts';
import { useMe } from '../../../lib/session.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc } from '../../../lib/trpc.ts';
import { LevelEnd, type Member } from './level-end.tsx';
import { LevelMenu } from './level-menu.tsx';
import { RemoveDialog } from './remove-dialog.tsx';
import { useTexts } from './texts.ts';

function Person({ member }: { member: Member }): ReactNode {
  const t = useTexts();
  const me = useMe();
  return (
    <>
      <Group gap={8}>
        <Text fw={500}>{member.name}</Text>
        {member.userId === me.id && <Status tone="info">{t('you')}</Status>}
        {member.kind === 'service' && <Status>{t('service')}</Status>}
        {member.disabled && <Status tone="bad">{t('disabled')}</Status>}
      </Group>
      <Detail>{member.email}</Detail>
    </>
  );
}

export function MembersTable({ entity }: { entity: EntityRef }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const { lastDay } = useFormat();
  const search = useSearchBox();
  const otherLevels = ({ grants }: Member) =>
    grants
      .filter(({ entityId }) => entityId !== entity.entityId)
      .map(({ entityId, level, entityName, endsAt }) => (
        <div key={entityId}>
          {t('grantOn', { level: common(level), name: entityName })}
          {endsAt && t('untilDay', { day: lastDay(endsAt) })}
        </div>
      ));
  const menu = (member: Member) =>
    member.kind === 'staff' && (
      <ActionMenu name={member.name}>
        <Menu.Item color="red" onClick={() => openDialog(<RemoveDialog entity={entity} member={member} />)}>
          {t('remove')}
        </Menu.Item>
      </ActionMenu>
    );
  return (
    <DataTable
      label={t('members')}
      query={trpc.members.list.useInfiniteQuery({ ...entity, search: search.term }, PAGED)}
      search={search}
      empty={<Empty icon={IconUsers} title={t('empty')} />}
      rowKey={({ userId }) => userId}
      columns={[
        { header: common('name'), cell: (member) => <Person member={member} /> },
        {
          header: t(`level_${entity.entityType}`),
          width: 180,
          cell: (member) => <LevelMenu entity={entity} member={member} />,
        },
        { header: t('until'), cell: (member) => <LevelEnd entity={entity} member={member} /> },
        { header: t('otherLevels'), width: '28%', cell: otherLevels },
      ]}
      rowActions={entity.entityType === 'workspace' ? menu : undefined}
    />
  );
}
