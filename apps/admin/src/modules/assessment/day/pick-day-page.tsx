import { Stack, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Redirect } from '../../../kit/links.tsx';
import { PageHeader } from '../../../kit/page.tsx';
import { Loaded } from '../../../kit/states.tsx';
import { useFormat } from '../../../lib/format.ts';
import { trpc } from '../../../lib/trpc.ts';
import classes from './day.module.css';
import { NoAssignment } from './no-assignment.tsx';
import { useTexts } from './texts.ts';

/** Goes straight on for someone with one assignment. */
export function PickDayPage(): ReactNode {
  const t = useTexts();
  const format = useFormat();
  return (
    <Loaded query={trpc.assessors.mine.useQuery()}>
      {([first, ...others]) => {
        if (!first) return <NoAssignment />;
        if (others.length === 0) return <Redirect to={`/day/${first.engagementId}`} />;
        return (
          <>
            <PageHeader title={t('myDay')} description={t('pick')} />
            <Stack gap="xs">
              {[first, ...others].map(({ engagementId, title, companyName, endsAt }) => (
                <Link
                  key={engagementId}
                  to="/day/$engagementId"
                  params={{ engagementId }}
                  className={classes.slot}
                >
                  <div className={classes.what}>
                    <Text fw={600}>{title}</Text>
                    <Text c="dimmed">
                      {companyName} · {t('until', { date: format.lastDay(endsAt) })}
                    </Text>
                  </div>
                </Link>
              ))}
            </Stack>
          </>
        );
      }}
    </Loaded>
  );
}
