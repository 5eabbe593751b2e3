import { ActionIcon, Menu, Text, VisuallyHidden } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useCommonTexts } from '../lib/texts.ts';
import classes from './data-table.module.css';
import { type ItemOf, type ListProps, PagedList, type PagedQuery } from './paged-list.tsx';

export interface Column<Item> {
  header: string;
  cell: (item: Item) => ReactNode;
  width?: number | string;
  align?: 'right';
  /** On a phone, cells stack under the first, each after its header, unless that is `bare` or the cell `hidden`. */
  phone?: 'bare' | 'hidden';
}

interface RowsProps<Item> {
  label: string;
  columns: Column<Item>[];
  rowKey: (item: Item) => string;
  /** The last cell, usually an `<ActionMenu>`. */
  rowActions?: (item: Item) => ReactNode;
}

/** The table alone, for rows that are not a paged query. */
export function Rows<Item>({
  label,
  columns,
  rowKey,
  rowActions,
  items,
}: RowsProps<Item> & { items: Item[] }): ReactNode {
  const t = useCommonTexts();
  return (
    <table className={classes.table} aria-label={label}>
      <thead>
        <tr>
          {columns.map(({ header, width, align }) => (
            <th key={header} scope="col" style={{ width }} data-align={align}>
              {header}
            </th>
          ))}
          {rowActions && (
            <th scope="col" className={classes.actions}>
              <VisuallyHidden>{t('actions')}</VisuallyHidden>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {items.map((item) => (
          <tr key={rowKey(item)}>
            {columns.map(({ header, cell, align, phone }) => (
              <td key={header} data-header={header} data-align={align} data-phone={phone}>
                {cell(item)}
              </td>
            ))}
            {rowActions && <td className={classes.actions}>{rowActions(item)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function DataTable<Query extends PagedQuery<unknown>>(
  props: ListProps<Query> & RowsProps<ItemOf<Query>>,
): ReactNode {
  return <PagedList {...props}>{(items) => <Rows {...props} items={items} />}</PagedList>;
}

/** A cell's second, quieter line. */
export function Detail({ children }: { children: ReactNode }): ReactNode {
  return (
    <Text component="div" size="xs" c="dimmed">
      {children}
    </Text>
  );
}

/** The "…" button of a row or a page header. Its children are `Menu.Item`s. */
export function ActionMenu({
  name,
  outlined,
  children,
}: {
  name: string;
  outlined?: boolean;
  children: ReactNode;
}): ReactNode {
  const t = useCommonTexts();
  return (
    <Menu>
      <Menu.Target>
        <ActionIcon
          aria-label={t('actionsFor', { name })}
          variant={outlined ? 'default' : 'subtle'}
          size={32}
        >
          <IconDots size={17} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown miw={190}>{children}</Menu.Dropdown>
    </Menu>
  );
}
