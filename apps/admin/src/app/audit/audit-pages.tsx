import type { ReactNode } from 'react';
import { TextLink } from '../../kit/links.tsx';
import { PageHeader, Section } from '../../kit/page.tsx';
import { PAGED } from '../../kit/paged-list.tsx';
import { useLanguage } from '../../lib/i18n.ts';
import { useMe, useWorkspace } from '../../lib/session.ts';
import { trpc } from '../../lib/trpc.ts';
import { AuditFilters } from './audit-filters.tsx';
import { AuditTable, ExportButton } from './audit-table.tsx';
import { useTexts } from './texts.ts';
import { useAuditFilter } from './use-audit-filter.ts';

export function AuditPage(): ReactNode {
  const t = useTexts();
  const { id: workspaceId } = useWorkspace();
  const { isOwner } = useMe();
  const filter = useAuditFilter();
  const input = { ...filter.input, workspaceId };
  const choices = trpc.audit.choices.useQuery({ workspaceId, language: useLanguage() });
  return (
    <>
      <PageHeader
        title={t('title')}
        description={
          <>
            {t('description')}{' '}
            {isOwner && (
              <TextLink to="/installation/audit" underline="always">
                {t('signIns')}
              </TextLink>
            )}
          </>
        }
        actions={<ExportButton path="/admin/files/audit" input={input} />}
      />
      <AuditFilters filter={filter} choices={choices.data} />
      <AuditTable filter={filter} query={trpc.audit.list.useInfiniteQuery(input, PAGED)} />
    </>
  );
}

export function InstallationAuditTab(): ReactNode {
  const t = useTexts();
  const filter = useAuditFilter();
  const choices = trpc.audit.installationChoices.useQuery({ language: useLanguage() });
  return (
    <Section
      title={t('installationTitle')}
      description={t('installationDescription')}
      actions={<ExportButton path="/admin/files/installation-audit" input={filter.input} />}
    >
      <div>
        <AuditFilters filter={filter} choices={choices.data} />
        <AuditTable
          filter={filter}
          query={trpc.audit.installationList.useInfiniteQuery(filter.input, PAGED)}
        />
      </div>
    </Section>
  );
}
