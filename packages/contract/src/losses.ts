import { z } from 'zod';
import { line } from './common.ts';

const loss = z.object({
  /** `links`: those that still work. `dossiers`: bought ones, which lose these pages. */
  kind: z.enum(['candidates', 'ratings', 'documents', 'notes', 'reports', 'links', 'dossiers']),
  count: z.int(),
  /** Empty where a number says enough. */
  names: z.array(z.string()),
});

/** What deleting an engagement or a candidate would take with it. */
export const losses = z.object({ items: z.array(loss), key: z.string() });

/** The `key` of the losses that the user saw. If they have changed since, nothing is deleted. */
export const confirmedLosses = z.object({ lossesKey: line(64).optional() });

export type Loss = z.infer<typeof loss>;
export type Losses = z.infer<typeof losses>;
