import { Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { defineTexts } from '../lib/i18n.ts';
import { trpc } from '../lib/trpc.ts';
import { Notice } from './notice.tsx';

const useTexts = defineTexts('secureAddress', {
  en: {
    useHttps: 'You opened Postern without encryption, where signing in does not work. Use this address:',
  },
  de: {
    useHttps:
      'Sie haben Postern unverschlüsselt geöffnet, und so ist keine Anmeldung möglich. Verwenden Sie diese Adresse:',
  },
});

/**
 * With an https address the session's cookie is Secure, and a page over plain http cannot keep it.
 * On localhost most browsers do, so there the form stays.
 */
export function NeedsSecureAddress({ children }: { children: ReactNode }): ReactNode {
  const t = useTexts();
  const isPlain = location.protocol === 'http:';
  const url = trpc.setup.address.useQuery(undefined, { enabled: isPlain, staleTime: Infinity }).data?.url;
  const isWrong = url?.startsWith('https:');
  return (
    <>
      {isWrong && (
        <Notice tone="warning">
          {t('useHttps')}{' '}
          <Anchor
            href={url + location.pathname + location.search + location.hash}
            c="inherit"
            underline="always"
          >
            {url}/admin
          </Anchor>
        </Notice>
      )}
      {(!isWrong || isSecureContext) && children}
    </>
  );
}
