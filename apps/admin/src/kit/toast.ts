import { type NotificationData, notifications } from '@mantine/notifications';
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

function showProblem(problem: NotificationData): void {
  const closeButtonProps = { 'aria-label': useCommonTexts.translate('close') };
  notifications.show({ ...problem, color: 'red', withBorder: true, closeButtonProps });
}

/** For a mutation that has no form to show its refusal in: `useMutation({ onError: toastError })`. */
export function toastError(error: unknown): void {
  showProblem({ message: describeError(error), autoClose: 10_000 });
}

/** For work that failed after the user had turned away from it. It stays until it is closed. */
export function toastLasting(title: string, message: string): void {
  showProblem({ title, message, autoClose: false });
}
