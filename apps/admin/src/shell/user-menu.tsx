import { Avatar, Menu, Text, UnstyledButton } from '@mantine/core';
import { IconLanguage, IconLogout, IconUser } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { MenuLink } from '../kit/links.tsx';
import { toastError } from '../kit/toast.ts';
import { mayDiscard } from '../kit/unsaved.ts';
import { LANGUAGE_OPTIONS, setLanguage, useLanguage } from '../lib/i18n.ts';
import { useMe } from '../lib/session.ts';
import { NO_REFRESH, trpc } from '../lib/trpc.ts';
import classes from './sidebar.module.css';
import { useTexts } from './texts.ts';

export function UserMenu(): ReactNode {
  const t = useTexts();
  const me = useMe();
  const language = useLanguage();
  const logout = trpc.auth.logout.useMutation({
    ...NO_REFRESH,
    onSuccess: () => location.assign('/admin/sign-in'),
    onError: toastError,
  });
  return (
    <Menu position="top-start" width={230}>
      <Menu.Target>
        <UnstyledButton className={classes.entry} aria-label={t('userMenu', { name: me.name })}>
          <Avatar name={me.name} color="brand" size={24} ml={-3} aria-hidden />
          <Text inherit truncate>
            {me.name}
          </Text>
        </UnstyledButton>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label style={{ overflowWrap: 'anywhere' }}>{me.email}</Menu.Label>
        <MenuLink to="/account" leftSection={<IconUser size={16} />}>
          {t('account')}
        </MenuLink>
        {LANGUAGE_OPTIONS.filter(({ value }) => value !== language).map(({ value, label }) => (
          <Menu.Item
            key={value}
            lang={value}
            leftSection={<IconLanguage size={16} />}
            onClick={() => setLanguage(value)}
          >
            {label}
          </Menu.Item>
        ))}
        <Menu.Divider />
        <Menu.Item leftSection={<IconLogout size={16} />} onClick={() => mayDiscard() && logout.mutate()}>
          {t('signOut')}
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
