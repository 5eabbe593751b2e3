import { shopFailures } from '@postern/contract/shop';
import type { Scope } from '../../../platform/db/scope.ts';
import { renderPdf } from '../../../platform/pdf/render-pdf.ts';
import type { RenderedPdf } from '../../../platform/pdf/spec.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { readChoices, readLogo } from '../../delivery/index.ts';
import type { Dossier } from './dossier.ts';
import { dossierSpec } from './dossier-spec.ts';

/** Slow, so never inside a transaction. */
export async function renderDossier(
  scope: Scope,
  dossier: Dossier,
  { isShortened = false, render = renderPdf } = {},
): Promise<RenderedPdf> {
  const spec = {
    ...dossierSpec(dossier, await readChoices(scope), isShortened),
    logo: await readLogo(scope),
  };
  return render(spec).catch((cause) => {
    throw Object.assign(new Refusal(shopFailures.document_failed), { cause });
  });
}
