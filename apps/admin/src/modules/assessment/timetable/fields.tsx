import { ActionIcon, Button, Checkbox, type CheckboxGroupProps } from '@mantine/core';
import { IconPlus, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTexts } from './texts.ts';
import classes from './timetable.module.css';

export function PeoplePicker({
  people,
  ...props
}: { people: { id: string; name: string }[] } & Omit<CheckboxGroupProps, 'children'>): ReactNode {
  return (
    <Checkbox.Group {...props}>
      <div className={classes.picker}>
        {people.map(({ id, name }) => (
          <Checkbox key={id} value={id} label={name} />
        ))}
      </div>
    </Checkbox.Group>
  );
}

export function AddRow(props: { children: string; disabled: boolean; onClick(): void }): ReactNode {
  return (
    <Button variant="subtle" size="xs" w="fit-content" leftSection={<IconPlus size={14} />} {...props} />
  );
}

export function RemoveRow({
  name,
  ...props
}: {
  name: string;
  disabled?: boolean;
  onClick(): void;
}): ReactNode {
  const t = useTexts();
  return (
    <ActionIcon size={36} aria-label={t('removeNamed', { name })} {...props}>
      <IconX size={16} />
    </ActionIcon>
  );
}

/** One line of a list in a form. */
export function FieldRow({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <fieldset aria-label={name} className={classes.fieldRow}>
      {children}
    </fieldset>
  );
}
