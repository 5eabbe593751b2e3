import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { createPortalClient } from './api.ts';

export function useOffersLostLink(): UseQueryResult<boolean> {
  return useQuery({
    queryKey: ['offers-lost-link'],
    queryFn: () => createPortalClient(() => undefined).access.offersLostLink.query(),
  });
}
