import { IconCalendarEvent } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { trpc } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';

/** The sidebar's entry, for those who hold an assignment. */
export function DayLink({ className }: { className?: string }): ReactNode {
  const t = useTexts();
  const { data } = trpc.assessors.mine.useQuery();
  if (!data?.length) return null;
  return (
    <Link to="/day" className={className}>
      <IconCalendarEvent size={17} />
      {t('myDay')}
    </Link>
  );
}
