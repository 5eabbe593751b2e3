import { Group, Modal, type ModalProps, Stack, Text } from '@mantine/core';
import { useRouter } from '@tanstack/react-router';
import { type ReactNode, useContext, useEffect } from 'react';
import { createStore } from '../lib/store.ts';
import { useCommonTexts } from '../lib/texts.ts';
import { CloseContext, mayDiscard } from './unsaved.ts';

interface OpenDialog {
  key: number;
  content: ReactNode;
  opener: Element | null;
}

const current = createStore<OpenDialog | undefined>(undefined);
let opened = 0;

/** A menu item is gone by the time its dialog closes, so the menu's button stands in for it. */
function findOpener(): Element | null {
  const buttonId = document.activeElement?.closest('[role=menu]')?.getAttribute('aria-labelledby');
  return buttonId ? document.getElementById(buttonId) : document.activeElement;
}

/**
 * Shows a dialog, in place of any that is open. It outlives the menu or row that opened it.
 * @example onClick={() => openDialog(<RenameDialog document={document} />)}
 */
export function openDialog(content: ReactNode): void {
  current.set({ key: ++opened, content, opener: current.get()?.opener ?? findOpener() });
}

function close(dialog: OpenDialog | undefined): void {
  if (!dialog || dialog !== current.get()) return;
  current.set(undefined);
  requestAnimationFrame(() => dialog.opener instanceof HTMLElement && dialog.opener.focus());
}

/** Closes the dialog that this component is in. Does nothing once another has taken its place. */
export function useCloseDialog(): () => void {
  return useContext(CloseContext);
}

/** For Cancel and Escape: as `useCloseDialog`, but asks first if the dialog holds unsaved changes. */
export function useDismissDialog(): () => void {
  const close = useCloseDialog();
  return () => {
    if (mayDiscard((draft) => draft.close === close)) close();
  };
}

export function DialogHost(): ReactNode {
  const dialog = current.useValue();
  const router = useRouter();
  useEffect(
    () => router.subscribe('onBeforeNavigate', ({ pathChanged }) => pathChanged && current.set(undefined)),
    [router],
  );
  return (
    dialog && (
      <CloseContext key={dialog.key} value={() => close(dialog)}>
        {dialog.content}
      </CloseContext>
    )
  );
}

export interface DialogProps {
  title: string;
  description?: ReactNode;
  size?: ModalProps['size'];
  children?: ReactNode;
}

export function Dialog({ title, description, size = 480, children }: DialogProps): ReactNode {
  const t = useCommonTexts();
  return (
    <Modal
      opened
      onClose={useDismissDialog()}
      title={title}
      size={size}
      radius="lg"
      padding="lg"
      xOffset={12}
      yOffset="10dvh"
      // A stray click must not cost what was typed, or a secret that is shown once.
      closeOnClickOutside={false}
      returnFocus={false}
      closeButtonProps={{ 'aria-label': t('close') }}
      overlayProps={{ backgroundOpacity: 0.35 }}
      styles={{
        title: { fontSize: '1rem', fontWeight: 600, lineHeight: 1.35 },
        header: { paddingBottom: 8, minHeight: 0 },
      }}
    >
      <Stack>
        {description && (
          <Text c="dimmed" style={{ overflowWrap: 'anywhere' }}>
            {description}
          </Text>
        )}
        {children}
      </Stack>
    </Modal>
  );
}

export function DialogButtons({ children }: { children: ReactNode }): ReactNode {
  return (
    <Group justify="flex-end" gap="xs" mt={4}>
      {children}
    </Group>
  );
}
