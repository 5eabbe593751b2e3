import { Menu } from '@mantine/core';
import { IconUsers } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { ActionMenu, type Column, DataTable } from '../../../kit/data-table.tsx';
import { openDialog } from '../../../kit/dialog.tsx';
import { TextLink } from '../../../kit/links.tsx';
import { Section } from '../../../kit/page.tsx';
import { loadedItems, PAGED, useSearchBox } from '../../../kit/paged-list.tsx';
import { Empty } from '../../../kit/states.tsx';
import { atLeast, useWorkspace } from '../../../lib/session.ts';
import type { Subject } from '../../../lib/subjects.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc } from '../../../lib/trpc.ts';
import { ConsentHistoryDialog, RecordConsentDialog } from './consent-dialogs.tsx';
import { AttendanceStatus, ConsentStatus, type Replies } from './reply-status.tsx';
import { useTexts } from './texts.ts';

function hasConsentState({ isWithheld, consents }: Replies): boolean {
  return isWithheld || consents.length > 0;
}

interface MenuProps {
  name: string;
  replies: Replies;
  canWrite: boolean;
}

function RepliesMenu({ name, replies, canWrite }: MenuProps): ReactNode {
  const t = useTexts();
  const [latest] = replies.consents;
  const recordable = canWrite && hasConsentState(replies) ? [true, false] : [];
  return (
    <ActionMenu name={name}>
      <Menu.Item component="a" target="_blank" href={`/portal/preview/candidate/${replies.id}`}>
        {t('viewPage')}
      </Menu.Item>
      {latest && (
        <Menu.Item onClick={() => openDialog(<ConsentHistoryDialog {...replies} />)}>
          {t('history')}
        </Menu.Item>
      )}
      {recordable
        .filter((isGiven) => isGiven !== latest?.isGiven)
        .map((isGiven) => (
          <Menu.Item
            key={String(isGiven)}
            onClick={() => openDialog(<RecordConsentDialog {...replies} isGiven={isGiven} />)}
          >
            {t(isGiven ? 'recordGiven' : 'recordWithdrawn')}
          </Menu.Item>
        ))}
    </ActionMenu>
  );
}

interface Props {
  subject: Subject;
  asksAttendance?: boolean;
}

/** Attendance and consent. It stays away while nothing is asked and nobody has answered. */
export function RepliesSection({ subject, asksAttendance }: Props): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const workspaceId = useWorkspace().id;
  const search = useSearchBox();
  const query = trpc.briefing.replies.useInfiniteQuery({ ...subject.ref, search: search.term }, PAGED);
  const summary = query.data?.pages[0]?.summary;
  const hasAttendance = asksAttendance || Boolean(summary?.attending || summary?.declining);
  const hasConsent = Boolean(summary?.withheld) || loadedItems(query).some(hasConsentState);
  if (!hasAttendance && !hasConsent && !search.typed && !query.isPlaceholderData) return null;

  const isOfAll = subject.ref.subjectType === 'engagement';
  const columns: (Column<Replies> | false)[] = [
    isOfAll && {
      header: common('name'),
      cell: ({ id: candidateId, name }) => (
        <TextLink to="/w/$workspaceId/candidates/$candidateId" params={{ workspaceId, candidateId }}>
          {name}
        </TextLink>
      ),
    },
    hasAttendance && { header: t('attendance'), width: '40%', cell: (one) => <AttendanceStatus {...one} /> },
    hasConsent && { header: t('consent'), cell: (one) => <ConsentStatus {...one} /> },
  ];
  return (
    <Section title={t('replies')} description={isOfAll && hasAttendance && summary && t('summary', summary)}>
      <DataTable
        label={t('replies')}
        query={query}
        search={search}
        searchFrom={9}
        empty={<Empty icon={IconUsers} title={t('noCandidates')} />}
        rowKey={({ id }) => id}
        columns={columns.filter((column) => column !== false)}
        rowActions={(one) => (
          // On a candidate's page, the page's own menu has their name.
          <RepliesMenu
            name={isOfAll ? one.name : t('replies')}
            replies={one}
            canWrite={atLeast(subject.level, 'write')}
          />
        )}
      />
    </Section>
  );
}
