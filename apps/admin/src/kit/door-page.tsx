import { Box, Button, Group, Image, Paper, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { LANGUAGE_OPTIONS, setLanguage, useLanguage } from '../lib/i18n.ts';
import mark from '../shell/mark.svg';
import { NeedsSecureAddress } from './secure-address.tsx';

/** The frame of the pages that come before signing in. */
export function DoorPage({
  title,
  description,
  children,
}: {
  title: string;
  description?: string;
  children?: ReactNode;
}): ReactNode {
  const language = useLanguage();
  useDocumentTitle(`${title} · Postern`);
  return (
    <Box component="main" bg="gray.0" mih="100dvh" px="md" pt="min(12dvh, 10vw)" pb="xl">
      <Stack maw={420} mx="auto" gap="lg">
        <Group gap={10} justify="center">
          <Image src={mark} alt="" w={30} h={30} />
          <Text size="xl" fw={600}>
            Postern
          </Text>
        </Group>
        <Paper withBorder radius="lg" shadow="xs" p={{ base: 'lg', xs: 32 }}>
          <Stack>
            <div>
              <Title order={1}>{title}</Title>
              {description && (
                <Text c="dimmed" mt={4}>
                  {description}
                </Text>
              )}
            </div>
            <NeedsSecureAddress>{children}</NeedsSecureAddress>
          </Stack>
        </Paper>
        <Group justify="center">
          {LANGUAGE_OPTIONS.filter(({ value }) => value !== language).map(({ value, label }) => (
            <Button
              key={value}
              lang={value}
              variant="subtle"
              color="gray"
              size="xs"
              onClick={() => setLanguage(value)}
            >
              {label}
            </Button>
          ))}
        </Group>
      </Stack>
    </Box>
  );
}
