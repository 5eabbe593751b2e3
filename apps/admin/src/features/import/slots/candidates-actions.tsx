import { Button } from '@mantine/core';
import { IconFileImport } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { openDialog } from '../../../kit/dialog.tsx';
import { atLeast } from '../../../lib/session.ts';
import type { SlotProps } from '../../../lib/slots.tsx';
import { ImportDialog } from '../import-dialog.tsx';
import { useTexts } from '../texts.ts';

export default function ImportButton({ engagement }: SlotProps['candidates-actions']): ReactNode {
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
