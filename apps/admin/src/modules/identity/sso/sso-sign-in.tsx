import { Button } from '@mantine/core';
import { IconBuilding } from '@tabler/icons-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Notice } from '../../../kit/notice.tsx';
import { describeError } from '../../../lib/errors.ts';
import { NO_REFRESH, trpc } from '../../../lib/trpc.ts';
import { rememberJourney, SSO_CHANNEL } from './journey.ts';
import { useTexts } from './texts.ts';

interface Props {
  email?: string;
  invitation?: string;
  /** Asks the provider to check who they are even if it remembers. */
  afresh?: boolean;
  /** With it, the provider opens in a window of its own, so that this page keeps what was typed. */
  onSignedIn?: () => unknown;
  /** Says so if there is no provider, since no other way is offered. */
  isOnlyWay?: boolean;
}

export function SsoSignIn({ email, invitation, afresh, onSignedIn, isOnlyWay }: Props): ReactNode {
  const t = useTexts();
  const status = trpc.sso.status.useQuery().data;
  const start = trpc.sso.start.useMutation(NO_REFRESH);
  const [windowId] = useState(() => String(Math.random()));
  const [isBlocked, setBlocked] = useState(false);

  useEffect(() => {
    if (!onSignedIn) return;
    const channel = new BroadcastChannel(SSO_CHANNEL);
    channel.onmessage = ({ data }) => data === windowId && onSignedIn();
    return () => channel.close();
  }, [onSignedIn, windowId]);

  function leave(): void {
    rememberJourney({
      from: location.pathname + location.search,
      invitation,
      windowId: onSignedIn && windowId,
    });
    // Browsers allow a new window only during the click. It starts with a copy of the session storage.
    const target = onSignedIn ? window.open('') : window;
    setBlocked(!target);
    if (!target) return;
    if (target !== window) target.opener = null;
    start.mutate(
      { email, afresh },
      {
        onSuccess: ({ url }) => target.location.assign(url),
        onError: () => target !== window && target.close(),
      },
    );
  }

  if (!status) return null;
  if (!status.isOn) return isOnlyWay && <Notice tone="bad">{t('requiredButOff')}</Notice>;
  return (
    <>
      <Button
        variant={isOnlyWay ? 'filled' : 'default'}
        fullWidth
        h={38}
        leftSection={<IconBuilding size={16} />}
        loading={start.isPending}
        onClick={leave}
      >
        {status.name ? t('signInWith', { name: status.name }) : t('signIn')}
      </Button>
      {isBlocked && <Notice tone="bad">{t('windowBlocked')}</Notice>}
      {start.error && <Notice tone="bad">{describeError(start.error)}</Notice>}
    </>
  );
}
