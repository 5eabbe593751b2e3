import type { ReactNode } from 'react';
import { trpc } from '../../lib/api.ts';
import { NewPasswordField } from './new-password-field.tsx';
import { Problem } from './problem.tsx';
import { useTexts } from './texts.ts';

export function ChangePassword(): ReactNode {
  const t = useTexts();
  const change = trpc.customer.changePassword.useMutation();
  if (change.isSuccess) return <p role="status">{t('passwordChanged')}</p>;
  return (
    <form
      className="narrow"
      onSubmit={(event) => {
        event.preventDefault();
        const fields = new FormData(event.currentTarget);
        change.mutate({
          currentPassword: String(fields.get('currentPassword')),
          newPassword: String(fields.get('newPassword')),
        });
      }}
    >
      <label className="field">
        {t('currentPassword')}
        <input name="currentPassword" type="password" required autoComplete="current-password" />
      </label>
      <NewPasswordField />
      <Problem error={change.error} />
      <button type="submit" className="button primary" disabled={change.isPending}>
        {t('savePassword')}
      </button>
    </form>
  );
}
