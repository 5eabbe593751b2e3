import { Button, type ButtonProps } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Notice } from '../../../kit/notice.tsx';
import { describeError } from '../../../lib/errors.ts';
import { NO_REFRESH } from '../../../lib/trpc.ts';

/** A wide button that shows under itself why its action failed. */
export function StepButton({
  action,
  ...props
}: ButtonProps & { action: () => Promise<unknown> }): ReactNode {
  const { mutate, isPending, error } = useMutation({ ...NO_REFRESH, mutationFn: action });
  return (
    <>
      <Button fullWidth h={38} loading={isPending} onClick={() => mutate()} {...props} />
      {error && <Notice tone="bad">{describeError(error)}</Notice>}
    </>
  );
}
