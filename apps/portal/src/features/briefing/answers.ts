import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { queryClient } from '../../lib/api.ts';

/** What a candidate can tell the firm. */
export interface Answers {
  reply(input: { attends: boolean; message: string }): Promise<unknown>;
  giveConsent(wording: string): Promise<unknown>;
  withdrawConsent(): Promise<unknown>;
}

/** Reads the page again even after a failure, which may be only a lost answer. */
export function useAnswer<Input>(
  send: (input: Input) => Promise<unknown> | undefined,
): UseMutationResult<unknown, Error, Input> {
  return useMutation({
    mutationFn: async (input: Input) => send(input),
    onSettled: () => queryClient.invalidateQueries({ queryKey: ['letter'] }),
  });
}
