import { Button } from '@mantine/core';
import { IconFileImport } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { openDialog } from '../../../kit/dialog.tsx';
import { atLeast } from '../../../lib/session.ts';
import type { Engagement } from '../../../lib/subjects.ts';
import { ImportDialog } from './import-dialog.tsx';
import { useTexts } from './texts.ts';

export function ImportButton({ engagement }: { engagement: Engagement }): ReactNode {
  const t = useTexts();
  return (
    atLeast(engagement.level, 'write') && (
      <Button
        variant="default"
        leftSection={<IconFileImport size={15} />}
        onClick={() => openDialog(<ImportDialog engagementId={engagement.id} />)}
      >
        {t('open')}
      </Button>
    )
  );
}
