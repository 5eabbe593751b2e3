import { IconTable } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../../kit/links.tsx';
import { Empty } from '../../../kit/states.tsx';
import { useWorkspace } from '../../../lib/session.ts';
import { useTexts } from './texts.ts';

/** For the tabs that need a plan. Leave `engagementId` out if the user cannot open the engagement. */
export function NoPlan({ engagementId }: { engagementId?: string }): ReactNode {
  const t = useTexts();
  const workspaceId = useWorkspace().id;
  const action = engagementId && (
    <ButtonLink to="/w/$workspaceId/engagements/$engagementId/plan" params={{ workspaceId, engagementId }}>
      {t('toPlan')}
    </ButtonLink>
  );
  return <Empty icon={IconTable} title={t('emptyTitle')} description={t('emptyBody')} action={action} />;
}
