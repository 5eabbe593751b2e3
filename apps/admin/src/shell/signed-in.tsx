import { useLocalStorage } from '@mantine/hooks';
import type { Me } from '@postern/contract/auth';
import { useParams } from '@tanstack/react-router';
import { Activity, type ReactNode, useEffect, useState } from 'react';
import { DialogHost } from '../kit/dialog.tsx';
import { Loaded } from '../kit/states.tsx';
import { bindPageTo } from '../lib/page-user.ts';
import { SessionContext } from '../lib/session.ts';
import { keepTypedText } from '../lib/session-end.ts';
import { refresh, trpc } from '../lib/trpc.ts';
import { ResumePage } from '../modules/identity/auth/resume-page.tsx';
import { useIdleCheck } from '../modules/identity/sessions/use-idle-check.ts';
import { Frame } from './frame.tsx';

function SessionFrame({ me }: { me: Me }): ReactNode {
  // Not in an effect, since those of the screens below run first and may already save.
  bindPageTo(me.id);
  const { workspaceId } = useParams({ strict: false });
  const [lastId, setLastId] = useLocalStorage({
    key: 'postern.workspace',
    getInitialValueInEffect: false,
    sync: false,
  });
  const named = me.workspaces.find(({ id }) => id === workspaceId);
  const workspace = named ?? me.workspaces.find(({ id }) => id === lastId) ?? me.workspaces[0];

  useEffect(() => {
    if (named) setLastId(named.id);
  }, [named, setLastId]);

  useIdleCheck(Boolean(me.idleMinutes));
  const [isPaused, setIsPaused] = useState(false);
  useEffect(() => keepTypedText(() => setIsPaused(true)), []);

  function resume(): void {
    setIsPaused(false);
    void refresh();
  }

  return (
    <SessionContext value={{ me, workspace }}>
      {isPaused && <ResumePage user={me} onResumed={resume} />}
      <Activity mode={isPaused ? 'hidden' : 'visible'}>
        <Frame />
        <DialogHost />
      </Activity>
    </SessionContext>
  );
}

export function SignedIn(): ReactNode {
  return <Loaded query={trpc.auth.me.useQuery()}>{(me) => <SessionFrame me={me} />}</Loaded>;
}
