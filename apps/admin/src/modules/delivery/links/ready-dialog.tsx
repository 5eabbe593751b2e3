import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Notice } from '../../../kit/notice.tsx';
import { SecretDialog } from '../../../kit/secret.tsx';
import { useFormat } from '../../../lib/format.ts';
import { PasscodeField } from '../access/passcode.tsx';
import { useExpiryWords } from './expiry.tsx';
import { useTexts } from './texts.ts';

interface ReadyProps {
  name: string;
  link: { url: string; expiresAt: string | null; passcode?: string };
  hasCode: boolean;
  problem?: string;
}

export function ReadyDialog({
  name,
  link: { url, expiresAt, passcode },
  hasCode,
  problem,
}: ReadyProps): ReactNode {
  const t = useTexts();
  const { timeZone } = useFormat();
  const until = useExpiryWords();
  return (
    <SecretDialog title={t('readyTitle', { name })} label={t('link')} secret={url} copyLabel={t('copyLink')}>
      <PasscodeField passcode={passcode} />
      <Text>
        {t(hasCode ? 'opensWithCode' : 'holderWarning', { name })}{' '}
        {expiresAt ? t('worksUntil', { end: until(expiresAt), timeZone }) : t('worksForever')}
      </Text>
      {problem && <Notice tone="bad">{problem}</Notice>}
    </SecretDialog>
  );
}
