import { SegmentedControl, Text } from '@mantine/core';
import { IconEye } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { DataTable, Detail } from '../../../kit/data-table.tsx';
import { Section } from '../../../kit/page.tsx';
import { PAGED } from '../../../kit/paged-list.tsx';
import { Empty } from '../../../kit/states.tsx';
import { Status } from '../../../kit/status.tsx';
import { useFormat } from '../../../lib/format.ts';
import { candidateSubject, type Subject, useCandidate } from '../../../lib/subjects.ts';
import { type Outputs, trpc } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';

type Read = Outputs['reads']['list']['items'][number];
const READERS = ['recipients', 'staff'] as const;

function Reader({ readerName, audience, confirmed }: Read): ReactNode {
  const t = useTexts();
  return (
    <>
      <Text fw={500}>{readerName || t('former')}</Text>
      {audience && (
        <Detail>
          {t(`linkOf_${audience}`)}, {t(confirmed ? 'confirmed' : 'unconfirmed')}
        </Detail>
      )}
    </>
  );
}

function Thing({ item, reportVersion, documentTitle, candidateName }: Read): ReactNode {
  const t = useTexts();
  const titles = {
    page: t('page'),
    results: t('results'),
    report: reportVersion ? t('report', { version: reportVersion }) : t('deletedReport'),
    document: documentTitle ?? t('deletedDocument'),
  };
  return (
    <div>
      {titles[item]}
      <Detail>{candidateName ?? t('wholeEngagement')}</Detail>
    </div>
  );
}

function Kind({ kind }: Read): ReactNode {
  const t = useTexts();
  return (
    <div>
      <Status tone={kind === 'load' ? 'neutral' : 'good'}>{t(kind)}</Status>
      {kind === 'load' && <Detail>{t('loadHint')}</Detail>}
    </div>
  );
}

export function ReadLog({ subject }: { subject: Subject }): ReactNode {
  const t = useTexts();
  const format = useFormat();
  const [by, setBy] = useState<(typeof READERS)[number]>('recipients');
  return (
    <Section
      title={t('title')}
      description={t('lead')}
      actions={
        <SegmentedControl
          aria-label={t('show')}
          value={by}
          onChange={setBy}
          data={READERS.map((value) => ({ value, label: t(value) }))}
        />
      }
    >
      <DataTable
        label={t('title')}
        query={trpc.reads.list.useInfiniteQuery({ ...subject.ref, by }, PAGED)}
        empty={<Empty icon={IconEye} title={t('empty')} />}
        rowKey={({ id }) => id}
        columns={[
          { header: t('who'), cell: (read) => <Reader {...read} /> },
          { header: t('what'), phone: 'bare', cell: (read) => <Thing {...read} /> },
          { header: t('how'), phone: 'bare', cell: (read) => <Kind {...read} /> },
          { header: t('when'), phone: 'bare', cell: ({ at }) => format.dateTime(at) },
        ]}
      />
    </Section>
  );
}

export function CandidateReadsTab(): ReactNode {
  return <ReadLog subject={candidateSubject(useCandidate())} />;
}
