import { ActionIcon, Checkbox, Input } from '@mantine/core';
import { FIXED_SECTIONS, type Section } from '@postern/contract/report-sections';
import { IconArrowDown, IconArrowUp } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import classes from './look.module.css';
import { useTexts } from './texts.ts';

interface Props {
  label: string;
  all: readonly Section[];
  /** Those that are shown, in their order. */
  value?: Section[];
  onChange: (value: Section[]) => void;
}

const MOVES = [
  { key: 'up', by: -1, Icon: IconArrowUp },
  { key: 'down', by: 1, Icon: IconArrowDown },
] as const;

export function SectionOrder({ label, all, value = [], onChange }: Props): ReactNode {
  const t = useTexts();
  // A section that is left out keeps its row, so that nothing jumps under the pointer.
  const [places, setPlaces] = useState(all);
  const shown = [...value];
  const rows = places.map((name) => (value.includes(name) && shown.shift()) || name);

  function change(order: Section[], chosen: Section[]): void {
    setPlaces(order);
    onChange(order.filter((name) => chosen.includes(name)));
  }

  function swap(one: Section, other: Section | undefined): void {
    if (!other) return;
    change(rows.with(rows.indexOf(one), other).with(rows.indexOf(other), one), value);
  }

  return (
    <Input.Wrapper label={label} labelElement="div">
      <ol className={classes.sections} aria-label={label}>
        {rows.map((name, at) => (
          <li key={name}>
            <Checkbox
              flex={1}
              label={t(`section.${name}`)}
              checked={value.includes(name)}
              disabled={FIXED_SECTIONS.some((fixed) => fixed === name)}
              styles={{ label: { color: 'inherit' } }}
              onChange={({ currentTarget: { checked } }) =>
                change(rows, checked ? [...value, name] : value.filter((other) => other !== name))
              }
            />
            {MOVES.map(({ key, by, Icon }) => (
              <ActionIcon
                key={key}
                variant="subtle"
                color="gray"
                aria-label={t(key, { section: t(`section.${name}`) })}
                // Not `disabled`, which would drop the focus on arriving at either end.
                aria-disabled={!rows[at + by]}
                onClick={() => swap(name, rows[at + by])}
              >
                <Icon size={16} />
              </ActionIcon>
            ))}
          </li>
        ))}
      </ol>
    </Input.Wrapper>
  );
}
