import { Button, type ButtonProps } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { openDialog } from './dialog.tsx';

/** Opens the dialog that adds something. The key N presses the first one on the page. */
export function AddButton({ dialog, ...props }: ButtonProps & { dialog: ReactNode }): ReactNode {
  return (
    <Button
      aria-keyshortcuts="n"
      leftSection={<IconPlus size={15} />}
      onClick={() => openDialog(dialog)}
      {...props}
    />
  );
}
