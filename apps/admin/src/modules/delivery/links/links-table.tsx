import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { DataTable, Detail } from '../../../kit/data-table.tsx';
import type { ListProps, PagedQuery } from '../../../kit/paged-list.tsx';
import { useFormat } from '../../../lib/format.ts';
import { atLeast } from '../../../lib/session.ts';
import type { Subject } from '../../../lib/subjects.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { useTexts as useAccessTexts } from '../access/texts.ts';
import { useExpiryWords } from './expiry.tsx';
import { LinkMenu } from './link-menu.tsx';
import { type LinkRow, LinkStatus } from './link-status.tsx';
import { useTexts } from './texts.ts';

export function LinksTable({
  subject,
  ...list
}: Omit<ListProps<PagedQuery<LinkRow>>, 'label'> & { subject: Subject }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const access = useAccessTexts();
  const format = useFormat();
  const until = useExpiryWords();
  const company = subject.companyName;
  const nameOf = (link: LinkRow) => link.candidateName ?? (link.contactName || company);
  const roleOf = (link: LinkRow) => (link.contactName ? t('contactAt', { company }) : common(link.audience));
  return (
    <DataTable
      {...list}
      label={t('links')}
      rowKey={({ id }) => id}
      columns={[
        {
          header: t('recipient'),
          cell: (link) => (
            <>
              <Text fw={500}>{nameOf(link)}</Text>
              <Detail>
                {[roleOf(link), link.contactEmail, link.requireCode && access('withCode')]
                  .filter(Boolean)
                  .join(' · ')}
              </Detail>
            </>
          ),
        },
        { header: common('status'), phone: 'bare', cell: (link) => <LinkStatus link={link} /> },
        {
          header: t('firstOpened'),
          cell: ({ firstOpenedAt }) => firstOpenedAt && format.dateTime(firstOpenedAt),
        },
        {
          header: t('lastOpened'),
          cell: ({ lastOpenedAt }) => lastOpenedAt && format.dateTime(lastOpenedAt),
        },
        {
          header: t('validUntil'),
          cell: ({ expiresAt }) =>
            expiresAt ? (
              <>
                {until(expiresAt)}
                <Detail>{format.timeZone}</Detail>
              </>
            ) : (
              t('noExpiry')
            ),
        },
      ]}
      rowActions={
        atLeast(subject.level, 'write') ? (link) => <LinkMenu link={link} name={nameOf(link)} /> : undefined
      }
    />
  );
}
