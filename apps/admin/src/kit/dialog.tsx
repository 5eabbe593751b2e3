import { Group, Modal, type ModalProps, Stack, Text } from '@mantine/core';
import { useRouter } from '@tanstack/react-router';
import { createContext, type ReactNode, useContext, useEffect, useSyncExternalStore } from 'react';
import { useCommonTexts } from '../lib/texts.ts';

interface OpenDialog {
  key: number;
  content: ReactNode;
  opener: Element | null;
}

let current: OpenDialog | undefined;
let opened = 0;
const listeners = new Set<() => void>();
export const CloseContext = createContext<() => void>(() => undefined);

function show(dialog: OpenDialog | undefined): void {
  current = dialog;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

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
  show({ key: ++opened, content, opener: current?.opener ?? findOpener() });
}

function close(dialog: OpenDialog | undefined): void {
  if (!dialog || dialog !== current) return;
  show(undefined);
  requestAnimationFrame(() => dialog.opener instanceof HTMLElement && dialog.opener.focus());
}

/** Closes the dialog that this component is in. Does nothing once another has taken its place. */
export function useCloseDialog(): () => void {
  return useContext(CloseContext);
}

export function DialogHost(): ReactNode {
  const dialog = useSyncExternalStore(subscribe, () => current);
  const router = useRouter();
  useEffect(
    () => router.subscribe('onBeforeNavigate', ({ pathChanged }) => pathChanged && show(undefined)),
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
  /** Switch it off while the dialog holds text that would be a pain to type again. */
  closeOnEscape?: boolean;
  children?: ReactNode;
}

export function Dialog({
  title,
  description,
  size = 480,
  closeOnEscape = true,
  children,
}: DialogProps): ReactNode {
  const t = useCommonTexts();
  return (
    <Modal
      opened
      onClose={useCloseDialog()}
      title={title}
      size={size}
      radius="lg"
      padding="lg"
      xOffset={12}
      yOffset="10dvh"
      // A stray click must not cost what was typed, or a secret that is shown once.
      closeOnClickOutside={false}
      closeOnEscape={closeOnEscape}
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
