import { z } from 'zod';
import { id, listOf } from './common.ts';
import { defineFailures } from './errors.ts';

export const maintenance = z.object({ maintenance: z.boolean() });

export const user = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string().nullable(),
  isOwner: z.boolean(),
  disabled: z.boolean(),
});
export const userList = listOf(user);
export const setUserDisabledInput = z.object({ userId: id, disabled: z.boolean() });

export const installationFailures = defineFailures({
  cannot_disable_self: ['CONFLICT', 'You cannot disable yourself.'],
});

export type User = z.infer<typeof user>;
export type SetUserDisabledInput = z.infer<typeof setUserDisabledInput>;
