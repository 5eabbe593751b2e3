import { Title } from '@mantine/core';
import { type Concern, EXPIRING_WITHIN_DAYS, type OverviewEntry } from '@postern/contract/overview';
import {
  type Icon,
  IconClockExclamation,
  IconClockX,
  IconEyeOff,
  IconFileText,
  IconFileUpload,
  IconMailX,
  IconPencil,
  IconScale,
  IconSend,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Detail } from '../../kit/data-table.tsx';
import { TextLink } from '../../kit/links.tsx';
import { useWorkspace } from '../../lib/session.ts';
import classes from './overview.module.css';
import { useTexts } from './texts.ts';

type Line = Omit<Concern, 'kind'> & { kind: Concern['kind'] | 'waiting_corrections' };

/** Corrections get a line of their own, since their recipients do have a report. */
function linesOf({ correctionCount = 0, ...concern }: Concern): Line[] {
  const lines: Line[] = [
    { ...concern, count: concern.count - correctionCount },
    { kind: 'waiting_corrections', count: correctionCount, names: [] },
  ];
  return lines.filter(({ count }) => count > 0);
}

/** For each concern, the tab on which it is dealt with. */
const LOOKS = {
  missing_ratings: { tab: 'ratings', icon: IconPencil, color: 'gray' },
  awaiting_consensus: { tab: 'ratings', icon: IconScale, color: 'gray' },
  unreleased_reports: { tab: 'reports', icon: IconFileText, color: 'gray' },
  waiting_corrections: { tab: 'reports', icon: IconFileText, color: 'orange' },
  unreleased_candidate_documents: { tab: '', icon: IconFileUpload, color: 'gray' },
  unreleased_company_documents: { tab: 'documents', icon: IconFileUpload, color: 'gray' },
  not_invited: { tab: 'invitations', icon: IconSend, color: 'gray' },
  undelivered: { tab: 'invitations', icon: IconMailX, color: 'red' },
  unopened_links: { tab: 'invitations', icon: IconEyeOff, color: 'gray' },
  expiring_links: { tab: 'links', icon: IconClockExclamation, color: 'orange' },
  expired_unopened: { tab: 'links', icon: IconClockX, color: 'red' },
} as const satisfies Record<Line['kind'], { tab: string; icon: Icon; color: string }>;

export function EngagementConcerns({ id, title, companyName, concerns }: OverviewEntry): ReactNode {
  const t = useTexts();
  const params = { workspaceId: useWorkspace().id, engagementId: id };
  return (
    <section className={classes.entry} aria-label={title}>
      <div>
        <Title order={2} fz="md">
          <TextLink c="inherit" to="/w/$workspaceId/engagements/$engagementId" params={params}>
            {title}
          </TextLink>
        </Title>
        <Detail>{companyName}</Detail>
      </div>
      <ul className={classes.concerns}>
        {concerns.flatMap(linesOf).map(({ kind, count, names }) => {
          const { tab, icon: KindIcon, color } = LOOKS[kind];
          const page = '/w/$workspaceId/engagements/$engagementId';
          const listed = names.join(', ');
          const unnamed = count - names.length;
          return (
            <li key={kind}>
              <KindIcon size={17} color={`var(--mantine-color-${color}-7)`} aria-hidden />
              <div>
                <TextLink to={tab ? `${page}/${tab}` : page} params={params}>
                  {t(kind, { count, days: EXPIRING_WITHIN_DAYS })}
                </TextLink>
                {listed && <Detail>{unnamed ? t('more', { names: listed, count: unnamed }) : listed}</Detail>}
              </div>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
