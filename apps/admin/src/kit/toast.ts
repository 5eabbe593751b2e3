import { notifications } from '@mantine/notifications';
import { describeError } from '../lib/errors.ts';
import { useCommonTexts } from '../lib/texts.ts';

export function toast(message: string): void {
  notifications.show({ message, role: 'status', color: 'teal', withBorder: true, withCloseButton: false });
}

/** For a mutation that has no form to show its refusal in: `useMutation({ onError: toastError })`. */
export function toastError(error: unknown): void {
  notifications.show({
    message: describeError(error),
    color: 'red',
    withBorder: true,
    autoClose: 10_000,
    closeButtonProps: { 'aria-label': useCommonTexts.translate('close') },
  });
}
