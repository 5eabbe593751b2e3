import { language } from '@postern/contract/common';
import { reportSnapshot } from '@postern/contract/reports';
import { dossierModule } from '@postern/contract/shop';
import { z } from 'zod';

/** What a dossier says. It is stored with the purchase, so a change that old rows don't fit needs a new `format`. */
export const dossier = z.object({
  format: z.literal(1),
  language,
  senderName: z.string(),
  from: z.string(),
  to: z.string(),
  modules: z.array(dossierModule),
  reports: z.array(z.object({ engagementId: z.string(), releasedOn: z.string(), snapshot: reportSnapshot })),
});

export type Dossier = z.infer<typeof dossier>;
