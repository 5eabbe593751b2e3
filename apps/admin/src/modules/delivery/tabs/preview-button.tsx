import { Button } from '@mantine/core';
import type { RecipientRef } from '@postern/contract/links';
import { IconEye } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTexts } from './texts.ts';

/** Opens the portal as the recipient sees it, without a link and without counting as opened. */
export function PreviewButton({ audience, targetId }: RecipientRef): ReactNode {
  const t = useTexts();
  return (
    <Button
      component="a"
      href={`/admin/preview/${audience}/${targetId}`}
      target="_blank"
      variant="default"
      leftSection={<IconEye size={16} />}
    >
      {t(`viewAs_${audience}`)}
    </Button>
  );
}
