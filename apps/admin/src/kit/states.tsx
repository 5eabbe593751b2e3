import { Button, EmptyState, Skeleton, Stack } from '@mantine/core';
import { type Icon, IconAlertTriangle, IconLock, IconMapOff, IconTool } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { describeError, errorData } from '../lib/errors.ts';
import { useCommonTexts } from '../lib/texts.ts';
import { ButtonLink } from './links.tsx';

export interface EmptyProps {
  icon: Icon;
  title: string;
  description?: string;
  /** What to do next. */
  action?: ReactNode;
}

export function Empty({ icon: StateIcon, title, description, action }: EmptyProps): ReactNode {
  return (
    <EmptyState
      size="sm"
      style={{ '--empty-state-indicator-size': '1.5rem' }}
      py={36}
      px="md"
      withIndicatorBackground
      icon={<StateIcon size={20} />}
      title={title}
      description={description}
    >
      {action && <EmptyState.Actions mt="sm">{action}</EmptyState.Actions>}
    </EmptyState>
  );
}

export function Loading(): ReactNode {
  const t = useCommonTexts();
  return (
    <Stack role="status" aria-label={t('loading')} aria-busy gap="md" p="md">
      {['40%', '75%', '60%'].map((width) => (
        <Skeleton key={width} height={14} width={width} />
      ))}
    </Stack>
  );
}

function HomeButton(): ReactNode {
  const t = useCommonTexts();
  return (
    <ButtonLink to="/" variant="default">
      {t('toStart')}
    </ButtonLink>
  );
}

export function Forbidden(): ReactNode {
  const t = useCommonTexts();
  return (
    <Empty
      icon={IconLock}
      title={t('forbiddenTitle')}
      description={t('forbiddenBody')}
      action={<HomeButton />}
    />
  );
}

export function NotFound(): ReactNode {
  const t = useCommonTexts();
  return <Empty icon={IconMapOff} title={t('notFoundTitle')} action={<HomeButton />} />;
}

export function PageCrashed(): ReactNode {
  const t = useCommonTexts();
  const reload = <Button onClick={() => location.reload()}>{t('reload')}</Button>;
  return (
    <Empty
      icon={IconAlertTriangle}
      title={t('crashedTitle')}
      description={t('crashedBody')}
      action={reload}
    />
  );
}

export function Failed({ error, retry }: { error: unknown; retry: () => void }): ReactNode {
  const t = useCommonTexts();
  const data = errorData(error);
  const tryAgain = (
    <Button variant="default" onClick={() => retry()}>
      {t('tryAgain')}
    </Button>
  );
  // The sign-in page is on its way.
  if (data?.reason === 'unauthenticated') return <Loading />;
  if (data?.httpStatus === 403) return <Forbidden />;
  if (data?.reason === 'maintenance') {
    const actions = (
      <>
        {tryAgain}
        <ButtonLink to="/maintenance" variant="subtle">
          {t('maintenanceOwner')}
        </ButtonLink>
      </>
    );
    return (
      <Empty
        icon={IconTool}
        title={t('maintenanceTitle')}
        description={t('maintenanceBody')}
        action={actions}
      />
    );
  }
  return (
    <Empty
      icon={IconAlertTriangle}
      title={t('failedTitle')}
      description={describeError(error)}
      action={tryAgain}
    />
  );
}

export interface QueryLike<Data> {
  data: Data | undefined;
  error: unknown;
  refetch: () => unknown;
}

/** Shows a query's loading, failed or forbidden state, or its data. A failed reload keeps the data unless access is gone. */
export function Loaded<Query extends QueryLike<unknown>>({
  query,
  children,
}: {
  query: Query;
  children: (data: Exclude<Query['data'], undefined>) => ReactNode;
}): ReactNode {
  const isGone = errorData(query.error)?.httpStatus === 403;
  if (query.data !== undefined && !isGone) return children(query.data as Exclude<Query['data'], undefined>);
  return query.error ? <Failed error={query.error} retry={query.refetch} /> : <Loading />;
}
