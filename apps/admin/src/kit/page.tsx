import { Box, Breadcrumbs, Group, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import { type ReactNode, useId } from 'react';
import { useCommonTexts } from '../lib/texts.ts';

interface PageHeaderProps {
  title: string;
  description?: ReactNode;
  /** Links to the pages above this one. */
  parents?: ReactNode[];
  badge?: ReactNode;
  actions?: ReactNode;
}

export function PageHeader({ title, description, parents, badge, actions }: PageHeaderProps): ReactNode {
  const t = useCommonTexts();
  useDocumentTitle(`${title} · Postern`);
  return (
    <Box mb="lg">
      {parents && (
        <Box component="nav" aria-label={t('breadcrumbs')} mb={8} fz="xs">
          <Breadcrumbs separatorMargin={6} styles={{ breadcrumb: { whiteSpace: 'normal' } }}>
            {parents}
          </Breadcrumbs>
        </Box>
      )}
      <Group justify="space-between" align="flex-start" gap="sm">
        <Box flex={description ? '1 1 20rem' : '1 1 8rem'} miw={0}>
          <Group gap="sm">
            <Title order={1}>{title}</Title>
            {badge}
          </Group>
          {description && (
            <Text c="dimmed" mt={2} maw="44rem" style={{ overflowWrap: 'anywhere' }}>
              {description}
            </Text>
          )}
        </Box>
        {actions && <Group gap="xs">{actions}</Group>}
      </Group>
    </Box>
  );
}

interface SectionProps {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

export function Section({ title, description, actions, children }: SectionProps): ReactNode {
  const titleId = useId();
  return (
    <Stack component="section" aria-labelledby={titleId} gap="sm" mb={36}>
      <Group justify="space-between" align="flex-end" gap="xs">
        <Box flex="1 1 16rem">
          <Title order={2} id={titleId}>
            {title}
          </Title>
          {description && (
            <Text c="dimmed" maw="44rem">
              {description}
            </Text>
          )}
        </Box>
        {actions && <Group gap="xs">{actions}</Group>}
      </Group>
      {children}
    </Stack>
  );
}
