import { Checkbox, Radio, SimpleGrid, Stack } from '@mantine/core';
import { EVENT_TYPES, type EventType } from '@postern/contract/events';
import type { ReactNode } from 'react';
import { useEventNames } from './event-names.ts';
import { useTexts } from './texts.ts';

/** Null for all events. The API's empty list would not tell that from "none chosen yet". */
export type Chosen = EventType[] | null;

interface Props {
  value?: Chosen;
  onChange: (chosen: Chosen) => void;
  error?: ReactNode;
}

export function EventPicker({ value, onChange, error }: Props): ReactNode {
  const t = useTexts();
  const nameOf = useEventNames();
  return (
    <Stack gap="xs">
      <Radio.Group
        label={t('events')}
        value={value ? 'some' : 'all'}
        onChange={(to) => onChange(to === 'all' ? null : [])}
      >
        <Stack gap="xs" mt={4}>
          <Radio value="all" label={t('allEvents')} description={t('allEventsHint')} />
          <Radio value="some" label={t('someEvents')} />
        </Stack>
      </Radio.Group>
      {value && (
        <Checkbox.Group
          aria-label={t('someEvents')}
          value={value}
          onChange={(types) => onChange(EVENT_TYPES.filter((type) => types.includes(type)))}
          error={error && t('pickOne')}
        >
          <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs" verticalSpacing={6} my={6}>
            {EVENT_TYPES.map((type) => (
              <Checkbox key={type} value={type} label={nameOf(type)} description={type} />
            ))}
          </SimpleGrid>
        </Checkbox.Group>
      )}
    </Stack>
  );
}
