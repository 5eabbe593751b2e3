import { Button, Text } from '@mantine/core';
import { IconLink } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { openDialog } from '../../../kit/dialog.tsx';
import { Section } from '../../../kit/page.tsx';
import { PAGED, useSearchBox } from '../../../kit/paged-list.tsx';
import { Empty } from '../../../kit/states.tsx';
import { atLeast } from '../../../lib/session.ts';
import { engagementSubject, type Subject, useEngagement } from '../../../lib/subjects.ts';
import { trpc } from '../../../lib/trpc.ts';
import { InviteCandidate } from '../invitations/invite-candidate.tsx';
import { ReadLog } from '../reads/read-log.tsx';
import { IssueDialog } from './issue-dialog.tsx';
import { LinksTable } from './links-table.tsx';
import { useTexts } from './texts.ts';

function LinkActions({ subject }: { subject: Subject }): ReactNode {
  const t = useTexts();
  const [recipient] = subject.recipients;
  const isCompany = recipient.audience === 'company';
  const { data } = trpc.links.list.useQuery({ ...subject.ref, audience: recipient.audience, limit: 500 });
  const canWrite = atLeast(subject.level, 'write');
  const lacksMainLink = data?.items.every(({ contactName }) => contactName !== '');
  return (
    <>
      {!isCompany && <InviteCandidate candidateId={recipient.targetId} level={subject.level} />}
      {canWrite && isCompany && (
        <Button
          variant="default"
          onClick={() => openDialog(<IssueDialog recipient={recipient} forContact />)}
        >
          {t('addContact')}
        </Button>
      )}
      {canWrite && lacksMainLink && (
        <Button
          leftSection={<IconLink size={16} />}
          onClick={() => openDialog(<IssueDialog recipient={recipient} />)}
        >
          {t(isCompany ? 'createForCompany' : 'create')}
        </Button>
      )}
    </>
  );
}

/** The links of the subject's own recipient. */
export function LinksSection({ subject }: { subject: Subject }): ReactNode {
  const t = useTexts();
  const [{ audience, name }] = subject.recipients;
  const search = useSearchBox();
  return (
    <Section
      title={t(audience === 'company' ? 'companyLinks' : 'link')}
      description={t('lead')}
      actions={<LinkActions subject={subject} />}
    >
      <LinksTable
        subject={subject}
        query={trpc.links.list.useInfiniteQuery({ ...subject.ref, audience, search: search.term }, PAGED)}
        search={search}
        searchFrom={4}
        empty={
          <Text c="dimmed" px={14} py="sm">
            {t('emptyFor', { name })}
          </Text>
        }
      />
    </Section>
  );
}

/** Every link of an engagement, and what was read. */
export function LinksTab(): ReactNode {
  const t = useTexts();
  const subject = engagementSubject(useEngagement());
  const search = useSearchBox();
  return (
    <>
      <Section title={t('links')} description={t('lead')}>
        <LinksTable
          subject={subject}
          query={trpc.links.list.useInfiniteQuery({ ...subject.ref, search: search.term }, PAGED)}
          search={search}
          toolbar={<LinkActions subject={subject} />}
          empty={<Empty icon={IconLink} title={t('emptyTitle')} description={t('emptyAll')} />}
        />
      </Section>
      <ReadLog subject={subject} />
    </>
  );
}
