import { Code, Table } from '@mantine/core';
import type { ReactNode } from 'react';
import { Dialog } from '../../kit/dialog.tsx';
import type { Outputs } from '../../lib/trpc.ts';
import { useTexts } from './texts.ts';

export type AuditEntry = Outputs['audit']['list']['items'][number];

/** The row as it is stored. */
export function EntryDialog({ entry }: { entry: AuditEntry }): ReactNode {
  const t = useTexts();
  const facts = [
    [t('when'), entry.createdAt],
    [t('actor'), entry.actorId ?? entry.actorName],
    [t('action'), entry.action],
    [t('target'), entry.targetId],
    ...Object.entries(entry.details).map(([key, value]) => [key, String(value ?? '–')]),
  ];
  return (
    <Dialog title={entry.sentence}>
      <Table>
        <Table.Tbody>
          {facts.map(([label, value]) => (
            <Table.Tr key={label}>
              <Table.Th scope="row">{label}</Table.Th>
              <Table.Td style={{ overflowWrap: 'anywhere' }}>
                <Code>{value}</Code>
              </Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Dialog>
  );
}
