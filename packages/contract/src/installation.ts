import { z } from 'zod';
import { id, line, listOf } from './common.ts';
import { defineFailures } from './errors.ts';

export const maintenance = z.object({ maintenance: z.boolean() });

export const user = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string().nullable(),
  isOwner: z.boolean(),
  disabled: z.boolean(),
  hasSecondFactor: z.boolean(),
});
export const userList = listOf(user);
export const setUserDisabledInput = z.object({ userId: id, disabled: z.boolean() });
export const eraseUserInput = z.object({ userId: id, confirmName: line() });

export const installationFailures = defineFailures({
  cannot_disable_self: ['CONFLICT', 'You cannot disable yourself.'],
  user_not_disabled: ['CONFLICT', 'Disable this user before you erase them.'],
  user_name_differs: ['BAD_REQUEST', 'That is not the name of this user.'],
});

export type User = z.infer<typeof user>;
export type EraseUserInput = z.infer<typeof eraseUserInput>;
export type SetUserDisabledInput = z.infer<typeof setUserDisabledInput>;
