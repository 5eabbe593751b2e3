import { Paper } from '@mantine/core';
import type { WaitingApprovals as Lines } from '@postern/contract/approvals';
import { Fragment, type ReactNode } from 'react';
import { Detail, Rows } from '../../../kit/data-table.tsx';
import { TextLink } from '../../../kit/links.tsx';
import { Section } from '../../../kit/page.tsx';
import { Status } from '../../../kit/status.tsx';
import { useMe, useWorkspace } from '../../../lib/session.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { useTexts } from './texts.ts';

function ReportLinks({ engagementId, reports, count }: Lines[number]): ReactNode {
  const common = useCommonTexts();
  const workspaceId = useWorkspace().id;
  const toEngagement = (label: string): ReactNode => (
    <TextLink to="/w/$workspaceId/engagements/$engagementId/reports" params={{ workspaceId, engagementId }}>
      {label}
    </TextLink>
  );
  return (
    <>
      {reports.map(({ audience, targetId: candidateId, name }, at) => (
        <Fragment key={candidateId}>
          {at > 0 && ', '}
          {audience === 'company' ? (
            toEngagement(name)
          ) : (
            <TextLink
              to="/w/$workspaceId/candidates/$candidateId/report"
              params={{ workspaceId, candidateId }}
            >
              {name}
            </TextLink>
          )}
        </Fragment>
      ))}{' '}
      {count > reports.length && toEngagement(common('andMore', { count: count - reports.length }))}
    </>
  );
}

/** For the overview: what waits for whom. Nothing while nothing does. */
export function WaitingApprovals({ lines }: { lines: Lines }): ReactNode {
  const t = useTexts();
  const me = useMe();
  if (lines.length === 0) return null;
  return (
    <Section title={t('overview')}>
      <Paper withBorder style={{ overflow: 'hidden' }}>
        <Rows
          label={t('overview')}
          items={lines}
          rowKey={({ engagementId, step, waitsFor }) => `${engagementId} ${step} ${waitsFor?.id}`}
          columns={[
            {
              header: t('what'),
              cell: ({ step, count, title }) => (
                <>
                  {t(`step.${step}`, { count })}
                  <Detail>{title}</Detail>
                </>
              ),
            },
            {
              header: t('waitsFor'),
              cell: ({ waitsFor }) =>
                waitsFor?.id === me.id ? (
                  <Status tone="warning">{t('you')}</Status>
                ) : (
                  (waitsFor?.name ?? t('former'))
                ),
            },
            { header: t('reports'), phone: 'bare', cell: (line) => <ReportLinks {...line} /> },
          ]}
        />
      </Paper>
    </Section>
  );
}
