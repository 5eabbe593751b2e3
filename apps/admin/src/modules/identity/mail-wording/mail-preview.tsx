import { Paper, Stack, Text } from '@mantine/core';
import type { Language } from '@postern/contract/common';
import type { Wording } from '@postern/contract/mail-wording';
import { fillWording } from '@postern/contract/standard-wording';
import type { ReactNode } from 'react';
import { trpc } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';

const MADE_UP = {
  en: { name: 'Ada Example', title: 'Head of Sales', company: 'Example Ltd' },
  de: { name: 'Erika Mustermann', title: 'Vertriebsleitung', company: 'Muster GmbH' },
};

interface Props {
  workspaceId: string;
  wording: Wording;
  language: Language;
}

export function MailPreview({ workspaceId, wording, language }: Props): ReactNode {
  const t = useTexts();
  const {
    name = '',
    contactName = '',
    contactEmail = '',
  } = trpc.workspaces.get.useQuery({ workspaceId }).data ?? {};
  const values = { ...MADE_UP[language], firm: name, contact: contactName, email: contactEmail };
  const { subject, greeting, opening, closing } = fillWording(wording, language, values);
  return (
    <Paper component="section" aria-label={t('preview')} withBorder p="md" bg="gray.0">
      <Stack gap="sm" style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
        <Text size="xs" c="dimmed">
          {t('preview')}
        </Text>
        <Text fw={600}>{subject}</Text>
        <Text>{greeting}</Text>
        <Text>{opening}</Text>
        <Text c="dimmed" fs="italic">
          {t('link')}
        </Text>
        <Text>{closing}</Text>
      </Stack>
    </Paper>
  );
}
