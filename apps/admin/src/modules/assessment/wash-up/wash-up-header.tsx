import { ActionIcon, Box, Button, Group, Title } from '@mantine/core';
import { useDocumentTitle, useHotkeys } from '@mantine/hooks';
import type { WashUp } from '@postern/contract/wash-up';
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { TextLink } from '../../../kit/links.tsx';
import { useTexts } from './texts.ts';

interface HeaderProps {
  engagementId: string;
  washUp: WashUp;
  /** Null at the comparison. */
  shownId: string | null;
  onTurn: (candidateId: string | null) => void;
  children: ReactNode;
}

export function WashUpHeader({ engagementId, washUp, shownId, onTurn, children }: HeaderProps): ReactNode {
  const t = useTexts();
  const { workspaceId, title, candidates, caller } = washUp;
  // The comparison follows the last candidate, and the first follows it.
  const screens = [...candidates.map(({ id }) => id), null];
  const at = screens.indexOf(shownId);
  const step = (by: number) => (): void => onTurn(screens.at((at + by) % screens.length) ?? null);
  const heading = candidates[at]?.name ?? t('comparison');
  useDocumentTitle(`${t('title')} · ${title} · Postern`);
  // These are also the keys of a presenter's remote control.
  useHotkeys([
    ['PageUp', step(-1)],
    ['PageDown', step(1)],
  ]);
  return (
    <Group gap="xs" mb={6}>
      <Box flex="1 1 14rem" miw={0} fz="xs">
        {caller.reads ? (
          <TextLink
            c="dimmed"
            to="/w/$workspaceId/engagements/$engagementId/ratings"
            params={{ workspaceId, engagementId }}
          >
            ← {title}
          </TextLink>
        ) : (
          <TextLink c="dimmed" to="/day/$engagementId" params={{ engagementId }}>
            ← {title}
          </TextLink>
        )}
        <Title order={1}>{heading}</Title>
      </Box>
      {children}
      {shownId && (
        <Button variant="subtle" onClick={() => onTurn(null)}>
          {t('comparison')}
        </Button>
      )}
      <ActionIcon
        variant="default"
        size={36}
        aria-label={t('previous')}
        aria-keyshortcuts="PageUp"
        onClick={step(-1)}
      >
        <IconChevronLeft size={18} />
      </ActionIcon>
      {shownId && t('position', { number: at + 1, total: candidates.length })}
      <ActionIcon
        variant="default"
        size={36}
        aria-label={t('next')}
        aria-keyshortcuts="PageDown"
        onClick={step(1)}
      >
        <IconChevronRight size={18} />
      </ActionIcon>
    </Group>
  );
}
