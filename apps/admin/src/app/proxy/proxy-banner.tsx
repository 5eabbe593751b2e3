import type { ReactNode } from 'react';
import { Notice } from '../../kit/notice.tsx';
import { useMe } from '../../lib/session.ts';
import { trpc } from '../../lib/trpc.ts';
import { useTexts } from './texts.ts';

export function ProxyBanner(): ReactNode {
  const t = useTexts();
  const hop = trpc.proxy.unlisted.useQuery(undefined, { enabled: useMe().isOwner }).data?.hop;
  return hop && <Notice tone="warning">{t('unlisted', { hop })}</Notice>;
}
