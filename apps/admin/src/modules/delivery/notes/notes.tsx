import { Box, Group, Menu, Text } from '@mantine/core';
import { IconEye, IconLock } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { AddButton } from '../../../kit/add-button.tsx';
import { ActionMenu, Detail } from '../../../kit/data-table.tsx';
import { openDialog } from '../../../kit/dialog.tsx';
import { Section } from '../../../kit/page.tsx';
import { PAGED, PagedList, useSearchBox } from '../../../kit/paged-list.tsx';
import { Status } from '../../../kit/status.tsx';
import { useFormat } from '../../../lib/format.ts';
import { atLeast } from '../../../lib/session.ts';
import type { Subject } from '../../../lib/subjects.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc } from '../../../lib/trpc.ts';
import { DeleteNoteDialog, NoteDialog, type NoteRow, SHARED_WITH } from './note-dialogs.tsx';
import { useTexts } from './texts.ts';

function Note({ subject, note }: { subject: Subject; note: NoteRow }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const format = useFormat();
  const readers = subject.recipients.filter(({ audience }) => note[SHARED_WITH[audience]]);
  return (
    <Group
      component="article"
      align="flex-start"
      wrap="nowrap"
      gap="xs"
      py="sm"
      pl={14}
      pr={8}
      mt={-1}
      style={{ borderTop: 'var(--hairline)' }}
    >
      <Box flex={1} miw={0}>
        <Group gap={8} mb={6}>
          {readers.length === 0 && (
            <Status>
              <IconLock size={13} />
              {t('internal')}
            </Status>
          )}
          {readers.map(({ audience, name }) => (
            <Status key={audience} tone="good">
              <IconEye size={13} />
              {t('sharedWith', { name })}
            </Status>
          ))}
          <Detail>{[note.authorName, format.dateTime(note.updatedAt)].filter(Boolean).join(' · ')}</Detail>
        </Group>
        <Text maw="46rem" style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
          {note.body}
        </Text>
      </Box>
      {atLeast(subject.level, 'write') && (
        <ActionMenu name={note.body.slice(0, 40)}>
          <Menu.Item onClick={() => openDialog(<NoteDialog subject={subject} note={note} />)}>
            {common('edit')}
          </Menu.Item>
          <Menu.Item color="red" onClick={() => openDialog(<DeleteNoteDialog note={note} />)}>
            {common('delete')}
          </Menu.Item>
        </ActionMenu>
      )}
    </Group>
  );
}

export function Notes({ subject }: { subject: Subject }): ReactNode {
  const t = useTexts();
  const search = useSearchBox();
  return (
    <Section
      title={t('notes')}
      description={t('lead')}
      actions={
        atLeast(subject.level, 'write') && (
          <AddButton variant="default" dialog={<NoteDialog subject={subject} />}>
            {t('add')}
          </AddButton>
        )
      }
    >
      <PagedList
        label={t('notes')}
        query={trpc.notes.list.useInfiniteQuery({ ...subject.ref, search: search.term }, PAGED)}
        search={search}
        searchFrom={4}
        empty={
          <Text c="dimmed" px={14} py="sm">
            {t('empty')}
          </Text>
        }
      >
        {(notes) => notes.map((note) => <Note key={note.id} subject={subject} note={note} />)}
      </PagedList>
    </Section>
  );
}
