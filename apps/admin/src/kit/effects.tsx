import { Checkbox, type CheckboxProps, Paper, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useCommonTexts } from '../lib/texts.ts';

/** Something that an action will end, hide or empty. */
export interface Effect {
  /** Such as "These links stop working". */
  text: string;
  /** Whom or what it concerns. With an empty list, the effect is left out. */
  names?: string[];
  /** Makes it an offer that the user can decline: `form.getInputProps(field, { type: 'checkbox' })` fits. */
  choice?: Pick<CheckboxProps, 'checked' | 'onChange'>;
}

const NAMES_IN_VIEW = 20;

function Names({ names }: { names: string[] }): ReactNode {
  const t = useCommonTexts();
  const more = names.slice(NAMES_IN_VIEW);
  return (
    <Text component="div" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
      {names.slice(0, NAMES_IN_VIEW).join(' · ')}
      {more.length > 0 && (
        <details>
          <summary>{t('andMore', { count: more.length })}</summary>
          {more.join(' · ')}
        </details>
      )}
    </Text>
  );
}

export function Effects({ effects }: { effects: (Effect | false | undefined)[] }): ReactNode {
  const present = effects.filter((effect): effect is Effect => !!effect && effect.names?.length !== 0);
  if (present.length === 0) return null;
  return (
    <Paper withBorder p="sm">
      <Stack component="ul" gap="sm" m={0} p={0} style={{ listStyle: 'none' }}>
        {present.map(({ text, names, choice }) => (
          <li key={text}>
            {choice ? <Checkbox label={text} fw={500} mb={2} {...choice} /> : <Text fw={500}>{text}</Text>}
            {names && <Names names={names} />}
          </li>
        ))}
      </Stack>
    </Paper>
  );
}
