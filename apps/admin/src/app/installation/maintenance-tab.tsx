import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { openDialog } from '../../kit/dialog.tsx';
import { ConfirmDialog } from '../../kit/form-dialog.tsx';
import { Redirect } from '../../kit/links.tsx';
import { Section } from '../../kit/page.tsx';
import { trpc } from '../../lib/trpc.ts';
import { useTexts } from './texts.ts';

function StartDialog(): ReactNode {
  const t = useTexts();
  const set = trpc.installation.setMaintenance.useMutation();
  return (
    <ConfirmDialog
      title={t('startTitle')}
      description={t('startBody', { url: `${location.origin}/admin/maintenance` })}
      confirmLabel={t('start')}
      danger
      onConfirm={() => set.mutateAsync({ maintenance: true })}
    />
  );
}

export function MaintenanceTab(): ReactNode {
  const t = useTexts();
  if (trpc.installation.maintenance.useQuery().data?.maintenance) return <Redirect to="/maintenance" />;
  return (
    <Section title={t('maintenance')} description={t('maintenanceLead')}>
      <Button variant="default" w="fit-content" onClick={() => openDialog(<StartDialog />)}>
        {t('start')}
      </Button>
    </Section>
  );
}
