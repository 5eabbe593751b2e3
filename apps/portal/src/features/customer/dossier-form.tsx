import type { DossierModule, ShopSettings } from '@postern/contract/shop';
import { type ReactNode, useState } from 'react';
import { useLanguage } from '../../lib/language.ts';
import { Problem } from './problem.tsx';
import { useTexts } from './texts.ts';
import type { Previewed } from './types.ts';
import { useCredits } from './use-credits.ts';
import { usePreview } from './use-preview.ts';

const MODULES: DossierModule[] = ['overview', 'comparison', 'individual'];

interface Props {
  released: { from: string; to: string };
  prices: ShopSettings;
  onPreviewed(previewed: Previewed): void;
}

export function DossierForm({ released, prices, onPreviewed }: Props): ReactNode {
  const t = useTexts();
  const credits = useCredits();
  const language = useLanguage();
  const [period, setPeriod] = useState(released);
  const [modules, setModules] = useState(MODULES);
  const { request, isPending, error } = usePreview(onPreviewed);

  function toggle(toggled: DossierModule): void {
    setModules(MODULES.filter((module) => modules.includes(module) !== (module === toggled)));
  }

  return (
    <form
      aria-label={t('dossier')}
      onSubmit={(event) => {
        event.preventDefault();
        request({ kind: 'dossier', ...period, modules, language });
      }}
    >
      <h2>{t('dossier')}</h2>
      <p>{t('dossierBody')}</p>
      <div className="period">
        {(['from', 'to'] as const).map((end) => (
          <label key={end} className="field">
            {t(end)}
            <input
              type="date"
              required
              max="9999-12-31"
              value={period[end]}
              onChange={(event) => setPeriod({ ...period, [end]: event.target.value })}
            />
          </label>
        ))}
      </div>
      <fieldset className="modules">
        <legend>{t('modules')}</legend>
        {MODULES.map((module) => (
          <label key={module}>
            <input type="checkbox" checked={modules.includes(module)} onChange={() => toggle(module)} />
            <span>
              {t(module)} <span className="quiet">{t(`${module}Hint`)}</span>
            </span>
            {credits(prices[`${module}Price`])}
          </label>
        ))}
      </fieldset>
      <Problem error={error} />
      <button type="submit" className="button primary" disabled={isPending || modules.length === 0}>
        {t(isPending ? 'preparing' : 'preview')}
      </button>
    </form>
  );
}
