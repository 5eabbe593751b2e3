import { Image, Menu, Text, UnstyledButton } from '@mantine/core';
import { IconCheck, IconPlus, IconSelector } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { MenuLink } from '../kit/links.tsx';
import { useSession } from '../lib/session.ts';
import mark from './mark.svg';
import classes from './sidebar.module.css';
import { useTexts } from './texts.ts';

export function WorkspaceMenu(): ReactNode {
  const t = useTexts();
  const { me, workspace } = useSession();
  const name = workspace?.name ?? 'Postern';
  return (
    <Menu position="bottom-start" width={260}>
      <Menu.Target>
        <UnstyledButton className={classes.entry} aria-label={t('switchWorkspace', { name })}>
          <Image src={mark} alt="" w={24} h={24} ml={-3} />
          <Text fw={600} c="gray.9" flex={1} truncate>
            {name}
          </Text>
          <IconSelector size={15} />
        </UnstyledButton>
      </Menu.Target>
      <Menu.Dropdown mah="70dvh" style={{ overflowY: 'auto' }}>
        <Menu.Label>{t('workspaces')}</Menu.Label>
        {me.workspaces.map(({ id, name }) => (
          <MenuLink
            key={id}
            to="/w/$workspaceId"
            params={{ workspaceId: id }}
            rightSection={id === workspace?.id && <IconCheck size={15} />}
          >
            {name}
          </MenuLink>
        ))}
        {me.isOwner && (
          <>
            <Menu.Divider />
            <MenuLink to="/installation/workspaces" leftSection={<IconPlus size={15} />}>
              {t('newWorkspace')}
            </MenuLink>
          </>
        )}
      </Menu.Dropdown>
    </Menu>
  );
}
