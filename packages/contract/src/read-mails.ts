import { z } from 'zod';
import { engagementRef } from './common.ts';

export const readMailChoice = z.object({ isOn: z.boolean(), canMail: z.boolean() });
export const chooseReadMailsInput = engagementRef.extend({ isOn: z.boolean() });

export type ReadMailChoice = z.infer<typeof readMailChoice>;
export type ChooseReadMailsInput = z.infer<typeof chooseReadMailsInput>;
