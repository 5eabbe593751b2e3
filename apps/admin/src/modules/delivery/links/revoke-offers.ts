import type { EntityRef } from '@postern/contract/members';
import { type ChangeEvent, useState } from 'react';
import type { Effect } from '../../../kit/effects.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';

// Offers for other features' dialogs. They start unticked, since the recipients would lose their reports.

function useOffer(text: string, names: string[] = []): { effect: Effect; isAccepted: boolean } {
  const [checked, setChecked] = useState(false);
  const onChange = (event: ChangeEvent<HTMLInputElement>): void => setChecked(event.currentTarget.checked);
  return { effect: { text, names, choice: { checked, onChange } }, isAccepted: checked && names.length > 0 };
}

/** For a member who leaves, and may have kept a copy of each link that they made. */
export function useMadeLinksOffer(entity: EntityRef, { userId, name }: { userId: string; name: string }) {
  const t = useTexts();
  const query = trpc.links.madeBy.useQuery({ ...entity, userId });
  return { query, ...useOffer(t('revokeMadeBy', { name }), query.data?.names) };
}

/** For an engagement whose company is being changed. */
export function useCompanyLinksOffer(engagement: { id: string; companyName: string }, isChanged: boolean) {
  const t = useTexts();
  const { companyName } = engagement;
  const ofCompany = {
    subjectType: 'engagement',
    subjectId: engagement.id,
    audience: 'company',
    limit: 500,
  } as const;
  const { data } = trpc.links.list.useQuery(ofCompany);
  const names = isChanged ? data?.items.map(({ contactName }) => contactName || companyName) : [];
  return useOffer(t('revokeOfCompany', { name: companyName }), names);
}
