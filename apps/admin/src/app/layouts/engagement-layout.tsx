import { Menu } from '@mantine/core';
import { useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { ActionMenu } from '../../kit/data-table.tsx';
import { openDialog } from '../../kit/dialog.tsx';
import { TextLink } from '../../kit/links.tsx';
import { PageHeader } from '../../kit/page.tsx';
import { RouteTabs } from '../../kit/route-tabs.tsx';
import { Loaded, NotFound } from '../../kit/states.tsx';
import { Status } from '../../kit/status.tsx';
import { toastError } from '../../kit/toast.ts';
import { atLeast } from '../../lib/session.ts';
import type { Engagement } from '../../lib/subjects.ts';
import { useCommonTexts } from '../../lib/texts.ts';
import { trpc } from '../../lib/trpc.ts';
import { PreviewButton } from '../../modules/delivery/tabs/preview-button.tsx';
import {
  CloseEngagementDialog,
  DeleteEngagementDialog,
  EditEngagementDialog,
} from '../../modules/engagements/engagements/engagement-dialogs.tsx';
import { useTexts } from '../../modules/engagements/engagements/texts.ts';
import { ReadMailButton } from '../../modules/integrations/read-mails/read-mail-button.tsx';
import { EngagementHoldItem } from '../privacy/engagement-hold-item.tsx';

function EngagementMenu({ engagement }: { engagement: Engagement }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const setClosed = trpc.engagements.setClosed.useMutation({ onError: toastError });
  return (
    <ActionMenu name={engagement.title} outlined>
      <Menu.Item onClick={() => openDialog(<EditEngagementDialog engagement={engagement} />)}>
        {common('edit')}
      </Menu.Item>
      {engagement.closedAt ? (
        <Menu.Item onClick={() => setClosed.mutate({ engagementId: engagement.id, closed: false })}>
          {t('reopen')}
        </Menu.Item>
      ) : (
        <Menu.Item onClick={() => openDialog(<CloseEngagementDialog engagement={engagement} />)}>
          {t('close')}
        </Menu.Item>
      )}
      <EngagementHoldItem engagement={engagement} />
      {engagement.level === 'admin' && (
        <Menu.Item color="red" onClick={() => openDialog(<DeleteEngagementDialog engagement={engagement} />)}>
          {common('delete')}
        </Menu.Item>
      )}
    </ActionMenu>
  );
}

export function EngagementLayout(): ReactNode {
  const t = useTexts();
  const { workspaceId, engagementId } = useParams({ from: '/_app/w/$workspaceId/engagements/$engagementId' });
  return (
    <Loaded query={trpc.engagements.get.useQuery({ engagementId })}>
      {(engagement) =>
        engagement.workspaceId !== workspaceId ? (
          <NotFound />
        ) : (
          <>
            <PageHeader
              title={engagement.title}
              description={engagement.companyName}
              badge={engagement.closedAt && <Status>{t('closed')}</Status>}
              parents={[
                <TextLink
                  key="all"
                  c="dimmed"
                  to="/w/$workspaceId/engagements"
                  params={{ workspaceId }}
                  activeOptions={{ exact: true }}
                >
                  {t('engagements')}
                </TextLink>,
              ]}
              actions={
                <>
                  {atLeast(engagement.level, 'read') && <ReadMailButton engagementId={engagementId} />}
                  <PreviewButton audience="company" targetId={engagementId} />
                  {atLeast(engagement.level, 'write') && <EngagementMenu engagement={engagement} />}
                </>
              }
            />
            <RouteTabs area="engagement" level={engagement.level} />
          </>
        )
      }
    </Loaded>
  );
}
