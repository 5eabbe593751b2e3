import type { ShopItem } from '@postern/contract/shop';
import { trpc } from '../../lib/api.ts';
import type { Previewed } from './types.ts';

interface PreviewRequest {
  request(item: ShopItem): void;
  isPending: boolean;
  error: unknown;
}

export function usePreview(onPreviewed: (previewed: Previewed) => void): PreviewRequest {
  const { mutateAsync, isPending, error } = trpc.customer.preview.useMutation();
  async function request(item: ShopItem): Promise<void> {
    const preview = await mutateAsync({ item }).catch(() => undefined);
    if (preview) onPreviewed({ item, preview });
  }
  return { request, isPending, error };
}
