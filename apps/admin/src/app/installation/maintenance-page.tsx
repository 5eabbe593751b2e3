import { Button, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { DoorPage } from '../../kit/door-page.tsx';
import { ButtonLink } from '../../kit/links.tsx';
import { Notice } from '../../kit/notice.tsx';
import { toastError } from '../../kit/toast.ts';
import { errorData } from '../../lib/errors.ts';
import { useCommonTexts } from '../../lib/texts.ts';
import { NO_REFRESH, trpc } from '../../lib/trpc.ts';
import { SignInForm } from '../../modules/identity/auth/sign-in-form.tsx';
import { useTexts } from './texts.ts';

/** The one page that is served during maintenance. */
export function MaintenancePage(): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const state = trpc.installation.maintenance.useQuery(undefined, { refetchOnWindowFocus: false });
  const end = trpc.installation.setMaintenance.useMutation({
    ...NO_REFRESH,
    onSuccess: () => location.assign('/admin/'),
    onError: toastError,
  });

  if (!state.isFetched) return null;
  if (state.data?.maintenance === false) {
    return (
      <DoorPage title={t('notInMaintenance')}>
        <ButtonLink to="/">{common('toStart')}</ButtonLink>
      </DoorPage>
    );
  }
  return (
    <DoorPage
      title={state.data ? common('maintenanceTitle') : t('maintenance')}
      description={state.data && common('maintenanceBody')}
    >
      {state.data ? (
        <Button h={38} loading={end.isPending} onClick={() => end.mutate({ maintenance: false })}>
          {t('end')}
        </Button>
      ) : (
        <>
          {errorData(state.error)?.reason === 'forbidden' ? (
            <Notice tone="bad">{t('notTheOwner')}</Notice>
          ) : (
            <Text>{t('signInToEnd')}</Text>
          )}
          <SignInForm onSignedIn={() => location.reload()} />
        </>
      )}
    </DoorPage>
  );
}
