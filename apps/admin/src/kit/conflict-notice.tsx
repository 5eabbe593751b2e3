import { Box, Paper, Radio, SimpleGrid, Stack, Text } from '@mantine/core';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { defineTexts } from '../lib/i18n.ts';
import { Notice } from './notice.tsx';

const useTexts = defineTexts('conflict', {
  en: {
    merged:
      'Somebody changed this while you were editing. Their changes are now in the form, beside yours. Check them and save again.',
    clashes: 'Somebody changed this while you were editing. Choose what to keep, and save again.',
    seen: 'You saw',
    mine: 'Yours',
    theirs: 'Saved meanwhile',
    yes: 'Yes',
    no: 'No',
    empty: '(empty)',
  },
  de: {
    merged:
      'Jemand hat das inzwischen geändert. Diese Änderungen stehen jetzt mit Ihren im Formular. Prüfen Sie sie und speichern Sie erneut.',
    clashes: 'Jemand hat das inzwischen geändert. Wählen Sie, was gelten soll, und speichern Sie erneut.',
    seen: 'Sie sahen',
    mine: 'Ihre Fassung',
    theirs: 'Inzwischen gespeichert',
    yes: 'Ja',
    no: 'Nein',
    empty: '(leer)',
  },
});

export type Side = 'mine' | 'theirs';

export interface ConflictField {
  name: string;
  label: string;
  /** Shown as text; a boolean as Yes or No. */
  mine: unknown;
  theirs: unknown;
  /** Both sides changed it, so the user has to choose. */
  clashes: boolean;
  chosen?: Side;
}

export interface Conflict {
  fields: ConflictField[];
  /** Every clash has been decided. */
  isSettled: boolean;
  choose(name: string, side: Side): void;
}

function Value({ value }: { value: unknown }): ReactNode {
  const t = useTexts();
  const text = typeof value === 'boolean' ? t(value ? 'yes' : 'no') : String(value ?? '');
  return (
    <Text mt={4} style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
      {text || t('empty')}
    </Text>
  );
}

function BothSides({ field, choose }: { field: ConflictField; choose: Conflict['choose'] }): ReactNode {
  const t = useTexts();
  const id = useId();
  return (
    <Box role="group" aria-labelledby={id}>
      <Text id={id} fw={500} mb={4}>
        {field.label}
      </Text>
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs">
        {(['mine', 'theirs'] as const).map((side) => (
          <Paper key={side} withBorder p="xs">
            {field.clashes ? (
              <Radio
                name={id}
                label={t(side)}
                checked={field.chosen === side}
                onChange={() => choose(field.name, side)}
              />
            ) : (
              <Text size="xs" c="dimmed">
                {t(side === 'mine' ? 'seen' : side)}
              </Text>
            )}
            <Value value={field[side]} />
          </Paper>
        ))}
      </SimpleGrid>
    </Box>
  );
}

/** Both sides of each field that somebody else has changed. */
export function ConflictNotice({ fields, choose }: Omit<Conflict, 'isSettled'>): ReactNode {
  const t = useTexts();
  const box = useRef<HTMLDivElement>(null);
  // The Save button that had the focus may now be disabled, and far below.
  useEffect(() => box.current?.focus(), []);
  return (
    <Stack ref={box} tabIndex={-1} gap="sm" style={{ outline: 'none' }}>
      <Notice tone="bad">{t(fields.some(({ clashes }) => clashes) ? 'clashes' : 'merged')}</Notice>
      {fields.map((field) => (
        <BothSides key={field.name} field={field} choose={choose} />
      ))}
    </Stack>
  );
}
