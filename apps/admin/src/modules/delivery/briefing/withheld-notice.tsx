import { Box } from '@mantine/core';
import type { ReactNode } from 'react';
import { Notice } from '../../../kit/notice.tsx';
import type { Subject } from '../../../lib/subjects.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';

/** Wherever staff release to the company, and would otherwise believe that it sees everyone. */
export function WithheldNotice({ subject }: { subject: Subject }): ReactNode {
  const t = useTexts();
  const { ref, companyName: company, recipients } = subject;
  const count = trpc.briefing.replies.useQuery({ ...ref, limit: 1 }).data?.summary.withheld;
  if (!count) return null;
  return (
    <Box mb="lg">
      <Notice tone="warning">
        {ref.subjectType === 'candidate'
          ? t('withheldHere', { name: recipients[0].name, company })
          : `${t('withheld', { count, company })} ${t('ownWords')}`}
      </Notice>
    </Box>
  );
}
