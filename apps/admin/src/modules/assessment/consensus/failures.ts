import type { consensusFailures } from '@postern/contract/consensus';
import type { FailureTexts } from '../../../lib/errors.ts';

export const failures: FailureTexts<typeof consensusFailures> = {
  consensus_changed: { de: 'Jemand hat dieses Ergebnis inzwischen gespeichert.' },
  consensus_incomplete: { de: 'Jede Kompetenz braucht einen Wert oder „nicht beobachtet“.' },
};
