import { Button, Group, Menu, Stack, Text } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { ActionMenu } from '../../../kit/data-table.tsx';
import { useCommonTexts } from '../../../lib/texts.ts';
import type { PlanValues } from './plan-values.ts';
import { useTexts } from './texts.ts';

export type PlanForm = UseFormReturnType<PlanValues>;

interface PartListProps {
  form: PlanForm;
  list: 'exercises' | 'competencies' | 'scale';
  /** Its rows have several lines. */
  isRoomy?: boolean;
  min?: number;
  max: number;
  rowName: (index: number) => string;
  addLabel: string;
  onAdd: () => void;
  onRemove?: (key: string) => void;
  children: (index: number) => ReactNode;
}

/** One of the plan's three lists, with the means to add, move and remove rows. */
export function PartList(props: PartListProps): ReactNode {
  const { form, list, min = 1, max, isRoomy, rowName, addLabel, onAdd, onRemove, children } = props;
  const t = useTexts();
  const common = useCommonTexts();
  const rows = form.values[list];
  const isScale = list === 'scale';

  function add(): void {
    flushSync(onAdd);
    form.getInputNode(`${list}.${rows.length}.${isScale ? 'label' : 'name'}`)?.focus();
  }

  function remove(key: string, index: number): void {
    onRemove?.(key);
    form.removeListItem(list, index);
  }

  return (
    <Stack gap={isRoomy ? 'xl' : 'xs'}>
      {rows.map(({ key }, from) => (
        <Group key={key} gap="xs" align="flex-start" wrap="nowrap">
          <Text c="dimmed" w={18} pt={8} flex="none">
            {from + 1}
          </Text>
          <Group gap="xs" align="flex-start" flex={1} miw={0}>
            {children(from)}
          </Group>
          <ActionMenu name={rowName(from)}>
            {/* A level's place is its score, so moving it would change what given scores mean. */}
            {!isScale &&
              [from - 1, from + 1].map((to) => (
                <Menu.Item
                  key={to}
                  disabled={!rows[to]}
                  onClick={() => form.reorderListItem(list, { from, to })}
                >
                  {t(to < from ? 'moveUp' : 'moveDown')}
                </Menu.Item>
              ))}
            <Menu.Item color="red" disabled={rows.length <= min} onClick={() => remove(key, from)}>
              {common('remove')}
            </Menu.Item>
          </ActionMenu>
        </Group>
      ))}
      <Group pl={28}>
        <Button
          variant="default"
          leftSection={<IconPlus size={15} />}
          disabled={rows.length >= max}
          onClick={add}
        >
          {addLabel}
        </Button>
      </Group>
    </Stack>
  );
}
