import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from '@postern/contract/limits';
import type { ReactNode } from 'react';
import { useTexts } from './texts.ts';

export function NewPasswordField(): ReactNode {
  const t = useTexts();
  return (
    <label className="field">
      {t('newPassword', { length: MIN_PASSWORD_LENGTH })}
      <input
        name="newPassword"
        type="password"
        required
        minLength={MIN_PASSWORD_LENGTH}
        maxLength={MAX_PASSWORD_LENGTH}
        autoComplete="new-password"
      />
    </label>
  );
}
