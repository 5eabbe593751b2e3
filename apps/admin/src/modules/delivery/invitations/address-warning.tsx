import { email } from '@postern/contract/common';
import type { AddressUse } from '@postern/contract/invitations';
import type { RecipientRef } from '@postern/contract/links';
import { skipToken } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Notice } from '../../../kit/notice.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';

interface AddressCheck {
  warning: 'addressOfCandidate' | 'addressOfCompany' | undefined;
  /** Throws if there is a warning that the user was too quick to see. */
  requireSeen(): Promise<void>;
}

function warningOf(use: AddressUse | undefined): AddressCheck['warning'] {
  if (use?.otherCandidate) return 'addressOfCandidate';
  return use?.company ? 'addressOfCompany' : undefined;
}

/** Whether a typed address is somebody else's in the engagement. */
export function useAddressCheck(recipient: RecipientRef, typed: string): AddressCheck {
  const t = useTexts();
  const address = email.safeParse(typed).data;
  const query = trpc.invitations.checkAddress.useQuery(
    address ? { ...recipient, email: address } : skipToken,
  );
  const warning = warningOf(query.data);
  return {
    warning,
    async requireSeen() {
      if (warning) return;
      const { data } = await query.refetch({ throwOnError: true });
      if (warningOf(data)) throw new Error(t('addressIsShared'));
    },
  };
}

export function AddressWarning({ check, name }: { check: AddressCheck; name: string }): ReactNode {
  const t = useTexts();
  return check.warning && <Notice tone="warning">{t(check.warning, { name })}</Notice>;
}
