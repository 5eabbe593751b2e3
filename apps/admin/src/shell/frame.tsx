import { Burger, Drawer, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Outlet, useRouter } from '@tanstack/react-router';
import { type ReactNode, useEffect } from 'react';
import { BackupBanner } from '../app/backups/backup-banner.tsx';
import { ErasureBanner } from '../app/privacy/erasure-banner.tsx';
import { ProxyBanner } from '../app/proxy/proxy-banner.tsx';
import { Notice } from '../kit/notice.tsx';
import { useSession } from '../lib/session.ts';
import { useCommonTexts } from '../lib/texts.ts';
import { UnsentBanner } from '../modules/assessment/ratings/unsent-banner.tsx';
import classes from './frame.module.css';
import { useShortcuts } from './shortcuts.tsx';
import { Sidebar } from './sidebar.tsx';
import { useTexts } from './texts.ts';

export function Frame(): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const { workspace } = useSession();
  const router = useRouter();
  const [isMenuOpen, { open, close }] = useDisclosure();
  useEffect(() => router.subscribe('onBeforeNavigate', close), [router, close]);
  useShortcuts();

  return (
    <div className={classes.frame}>
      <a href="#content" className={classes.skip}>
        {t('skip')}
      </a>
      <header className={classes.topBar}>
        <Burger size="sm" p={10} w={40} h={40} aria-label={t('menu')} onClick={open} />
        <Text fw={600} truncate>
          {workspace?.name ?? 'Postern'}
        </Text>
      </header>
      <aside className={classes.side}>
        <Sidebar />
      </aside>
      <Drawer
        opened={isMenuOpen}
        onClose={close}
        size={288}
        title={t('menu')}
        zIndex={190}
        closeButtonProps={{ 'aria-label': common('close') }}
        classNames={{ body: classes.drawerBody }}
      >
        <Sidebar onDialog={close} />
      </Drawer>
      <main id="content" tabIndex={-1} className={classes.main}>
        <Stack gap="xs" className={classes.banners}>
          {workspace?.isSample && <Notice>{t('sample')}</Notice>}
          <UnsentBanner />
          <BackupBanner />
          <ErasureBanner />
          <ProxyBanner />
        </Stack>
        <Outlet />
      </main>
    </div>
  );
}
