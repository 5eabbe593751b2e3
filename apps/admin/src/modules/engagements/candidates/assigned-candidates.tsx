import type { ReactNode } from 'react';
import { DataTable } from '../../../kit/data-table.tsx';
import { RowLink } from '../../../kit/links.tsx';
import { Section } from '../../../kit/page.tsx';
import { isBlank, PAGED, useSearchBox } from '../../../kit/paged-list.tsx';
import { useWorkspace } from '../../../lib/session.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';

/** The only way to a candidate for someone who may not see the engagement. Absent for everyone else. */
export function AssignedCandidates(): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const workspaceId = useWorkspace().id;
  const search = useSearchBox();
  const query = trpc.candidates.assigned.useInfiniteQuery({ workspaceId, search: search.term }, PAGED);
  if (isBlank(query, search)) return null;
  return (
    <Section title={t('assigned')}>
      <DataTable
        label={t('assigned')}
        query={query}
        search={search}
        empty={null}
        rowKey={({ id }) => id}
        columns={[
          {
            header: common('name'),
            cell: ({ id, name }) => (
              <RowLink to="/w/$workspaceId/candidates/$candidateId" params={{ workspaceId, candidateId: id }}>
                {name}
              </RowLink>
            ),
          },
          { header: common('engagement'), phone: 'bare', cell: ({ engagement }) => engagement.title },
          { header: common('company'), phone: 'hidden', cell: ({ engagement }) => engagement.companyName },
        ]}
      />
    </Section>
  );
}
