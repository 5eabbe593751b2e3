import { Group } from '@mantine/core';
import type { Progress } from '@postern/contract/ratings';
import { IconUsers } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { DataTable } from '../../../kit/data-table.tsx';
import { DownloadButton } from '../../../kit/download-button.tsx';
import { ButtonLink, RowLink } from '../../../kit/links.tsx';
import { loadedItems, PAGED, useSearchBox } from '../../../kit/paged-list.tsx';
import { Empty } from '../../../kit/states.tsx';
import { Status } from '../../../kit/status.tsx';
import { useLanguage } from '../../../lib/i18n.ts';
import { atLeast, useMe, useWorkspace } from '../../../lib/session.ts';
import { type Engagement, useEngagement } from '../../../lib/subjects.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc } from '../../../lib/trpc.ts';
import { NoPlan } from '../plan/no-plan.tsx';
import { WashUpLink } from '../wash-up/wash-up-link.tsx';
import { AssessorStates, isOutstanding } from './assessor-states.tsx';
import { AbstainButton } from './rating-dialogs.tsx';
import { useTexts } from './texts.ts';
import { KeptSheets } from './use-kept-sheets.ts';

const RELOAD_MS = 15_000;
const RATING = '/w/$workspaceId/candidates/$candidateId/rating';
const CONSENSUS = '/w/$workspaceId/candidates/$candidateId/consensus';

function ExportButton({ engagement }: { engagement: Engagement }): ReactNode {
  const t = useTexts();
  const url = `/admin/files/results/${engagement.id}?language=${useLanguage()}`;
  return (
    <DownloadButton url={url} fileName={`${t('results')} ${engagement.title}.xlsx`}>
      {t('export')}
    </DownloadButton>
  );
}

function ResultStatus({ agreed, assessors }: Progress): ReactNode {
  const t = useTexts();
  if (agreed) return <Status tone="good">{t('agreed')}</Status>;
  const isReady = assessors.some(({ state }) => state === 'submitted') && !assessors.some(isOutstanding);
  return isReady ? <Status tone="info">{t('ready')}</Status> : <Status>{t('waiting')}</Status>;
}

export function ProgressTab(): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const engagement = useEngagement();
  const engagementId = engagement.id;
  const workspaceId = useWorkspace().id;
  const me = useMe();
  const search = useSearchBox();
  const plan = trpc.plan.get.useQuery({ engagementId });
  const query = trpc.ratings.progress.useInfiniteQuery(
    { engagementId, search: search.term },
    { ...PAGED, refetchInterval: RELOAD_MS },
  );
  if (plan.data === null) return <NoPlan engagementId={engagementId} />;

  function nextStep({ assessors, agreed }: Progress): 'rate' | 'continue' | 'consensus' {
    const state = assessors.find(({ userId }) => userId === me.id)?.state ?? 'not_started';
    if (!atLeast(engagement.level, 'write')) return 'consensus';
    if (state === 'draft') return 'continue';
    return state === 'not_started' && !agreed ? 'rate' : 'consensus';
  }
  const linkTo = (row: Progress) =>
    ({
      to: nextStep(row) === 'consensus' ? CONSENSUS : RATING,
      params: { workspaceId, candidateId: row.id },
    }) as const;

  return (
    <DataTable
      label={t('title')}
      query={query}
      search={search}
      toolbar={
        <Group gap="xs">
          {plan.data && atLeast(engagement.level, 'write') && <KeptSheets engagementId={engagementId} />}
          {loadedItems(query).some((row) => nextStep(row) === 'rate') && (
            <AbstainButton subjectType="engagement" subjectId={engagementId} />
          )}
          <ExportButton engagement={engagement} />
          <WashUpLink engagementId={engagementId} />
        </Group>
      }
      empty={<Empty icon={IconUsers} title={t('emptyTitle')} description={t('emptyBody')} />}
      rowKey={({ id }) => id}
      columns={[
        { header: common('name'), cell: (row) => <RowLink {...linkTo(row)}>{row.name}</RowLink> },
        {
          header: t('assessors'),
          phone: 'bare',
          cell: (row) => <AssessorStates assessors={row.assessors} />,
        },
        { header: t('result'), width: 190, cell: (row) => <ResultStatus {...row} /> },
      ]}
      rowActions={(row) => (
        <ButtonLink
          {...linkTo(row)}
          size="xs"
          variant={nextStep(row) === 'consensus' ? 'default' : 'filled'}
          aria-label={t('actionFor', { action: t(nextStep(row)), name: row.name })}
        >
          {t(nextStep(row))}
        </ButtonLink>
      )}
    />
  );
}
