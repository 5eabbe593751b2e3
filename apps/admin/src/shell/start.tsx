import { IconDoor } from '@tabler/icons-react';
import { useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { ButtonLink, Redirect } from '../kit/links.tsx';
import { PermittedOutlet } from '../kit/route-tabs.tsx';
import { Empty, Forbidden } from '../kit/states.tsx';
import { useNavigation } from '../lib/navigation.ts';
import { useSession } from '../lib/session.ts';
import { useTexts } from './texts.ts';

/** Goes on to the first entry in the sidebar. */
export function Start(): ReactNode {
  const t = useTexts();
  const { me, workspace } = useSession();
  const [first] = useNavigation('sidebar', workspace?.level);
  if (workspace?.isAssessorOnly) return <Redirect to="/day" />;
  if (workspace && first) return <Redirect to={first.to.replace('$workspaceId', workspace.id)} />;
  return (
    <Empty
      icon={IconDoor}
      title={t('noWorkspaceTitle')}
      description={t('noWorkspaceBody', { email: me.email ?? me.name })}
      action={me.isOwner && <ButtonLink to="/installation/workspaces">{t('newWorkspace')}</ButtonLink>}
    />
  );
}

export function WorkspaceLayout(): ReactNode {
  const { workspaceId } = useParams({ from: '/_app/w/$workspaceId' });
  const { workspace } = useSession();
  if (workspace?.id !== workspaceId) return <Forbidden />;
  if (workspace.isAssessorOnly) return <Redirect to="/day" />;
  return <PermittedOutlet areas={['sidebar', 'manage']} level={workspace.level} />;
}
