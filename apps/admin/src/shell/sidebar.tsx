import { Text, UnstyledButton } from '@mantine/core';
import { useOs } from '@mantine/hooks';
import { IconSearch, IconServer } from '@tabler/icons-react';
import { Link, useLocation } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { openDialog } from '../kit/dialog.tsx';
import { type NavEntry, useNavigation } from '../lib/navigation.ts';
import { useSession } from '../lib/session.ts';
import { DayLink } from '../modules/assessment/day/day-link.tsx';
import { JumpDialog } from './jump-dialog.tsx';
import classes from './sidebar.module.css';
import { useTexts } from './texts.ts';
import { UserMenu } from './user-menu.tsx';
import { WorkspaceMenu } from './workspace-menu.tsx';

function Entries({ entries }: { entries: NavEntry[] }): ReactNode {
  const { workspace } = useSession();
  const segment = useLocation({ select: ({ pathname }) => /\/w\/[^/]+\/([^/]+)/.exec(pathname)?.[1] ?? '' });
  if (!workspace || workspace.isAssessorOnly) return null;
  return entries.map(({ to, label, icon: EntryIcon, alsoUnder }) => (
    <Link
      key={to}
      to={to.replace('$workspaceId', workspace.id)}
      className={classes.entry}
      data-current={alsoUnder?.includes(segment) || undefined}
    >
      {EntryIcon && <EntryIcon size={17} />}
      {label}
    </Link>
  ));
}

/** `onDialog` lets the drawer on a phone make way. */
export function Sidebar({ onDialog }: { onDialog?: () => void }): ReactNode {
  const t = useTexts();
  const { me, workspace } = useSession();
  const work = useNavigation('sidebar', workspace?.level);
  const manage = useNavigation('manage', workspace?.level);
  const modifier = useOs() === 'macos' ? '⌘' : 'Ctrl';

  function jump(): void {
    onDialog?.();
    openDialog(<JumpDialog />);
  }

  return (
    <div className={classes.sidebar}>
      <WorkspaceMenu />
      <nav aria-label={t('navigation')} className={classes.entries}>
        {!workspace?.isAssessorOnly && (
          <UnstyledButton className={classes.entry} onClick={jump}>
            <IconSearch size={17} />
            {t('jump')}
            <Text component="kbd" visibleFrom="md" ml="auto" size="xs" ff="text" c="dimmed" aria-hidden>
              {modifier} K
            </Text>
          </UnstyledButton>
        )}
        <DayLink className={classes.entry} />
        <Entries entries={work} />
        {(manage.length > 0 || me.isOwner) && <div className={classes.heading}>{t('manage')}</div>}
        <Entries entries={manage} />
        {me.isOwner && (
          <Link to="/installation" className={classes.entry}>
            <IconServer size={17} />
            {t('installation')}
          </Link>
        )}
      </nav>
      <UserMenu />
    </div>
  );
}
