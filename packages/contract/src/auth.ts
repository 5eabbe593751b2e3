import { z } from 'zod';
import { email, givenPassword, language, level, name, newPassword, timeZone, token } from './common.ts';
import { defineFailures } from './errors.ts';

/** With it, a staff cookie counts only if it is that user's. */
export const EXPECTED_USER_HEADER = 'x-postern-user';

export const loginInput = z.object({ email, password: givenPassword });
export const changePasswordInput = z.object({ currentPassword: givenPassword, newPassword });
export const renameInput = z.object({ name });

export const me = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string().nullable(),
  isOwner: z.boolean(),
  hasPassword: z.boolean(),
  /** After so long without use, a session ends. */
  idleMinutes: z.int().nullable(),
  workspaces: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      timeZone: z.string(),
      language,
      isSample: z.boolean(),
      /** Null for someone who holds levels only on single engagements or candidates. */
      level: level.nullable(),
      /** They hold no level here at all, only an assignment. */
      isAssessorOnly: z.boolean(),
    }),
  ),
});

export const setupStatus = z.object({ needed: z.boolean() });
export const publicAddress = z.object({ url: z.string() });
export const setupInput = z.object({
  token,
  name,
  email,
  password: newPassword,
  workspaceName: name,
  timeZone: timeZone.default('UTC'),
  language: language.default('en'),
  withSample: z.boolean().default(false),
});
export const setupResult = z.object({ workspaceId: z.string() });

export const authFailures = defineFailures({
  wrong_credentials: ['UNAUTHORIZED', 'The e-mail address or the password is wrong.'],
  wrong_password: ['BAD_REQUEST', 'The current password is wrong.'],
  password_common: ['BAD_REQUEST', 'This password is too easy to guess. Try a few unrelated words.'],
  setup_link_invalid: ['NOT_FOUND', 'This set-up link is not valid, has expired or has been used.'],
});

export type LoginInput = z.infer<typeof loginInput>;
export type ChangePasswordInput = z.infer<typeof changePasswordInput>;
export type Me = z.infer<typeof me>;
export type SetupInput = z.infer<typeof setupInput>;
