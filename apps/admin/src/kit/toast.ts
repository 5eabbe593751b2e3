import { notifications } from '@mantine/notifications';
import { describeError } from '../lib/errors.ts';
import { useCommonTexts } from '../lib/texts.ts';

/** Clicks pass through it, since it may cover the next button. */
export function toast(message: string): void {
  notifications.show({
    message,
    role: 'status',
    color: 'teal',
    withBorder: true,
    withCloseButton: false,
    style: { pointerEvents: 'none' },
  });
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
