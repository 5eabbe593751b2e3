import { Anchor, Code, Stack, Text, TextInput } from '@mantine/core';
import { codeInput, type NewAuthenticator } from '@postern/contract/factors';
import type { ReactNode } from 'react';
import { encode } from 'uqr';
import { Form, useZodForm } from '../../../kit/form.tsx';
import { useTexts } from './texts.ts';

function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  const { data, size } = encode(text, { border: 4, ecc: 'M' });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      width={212}
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} fill="#000" />
    </svg>
  );
}

interface AppFormProps {
  app: NewAuthenticator;
  onCode: (input: { code: string }) => Promise<unknown>;
}

export function AppForm({ app: { uri, secret }, onCode }: AppFormProps): ReactNode {
  const t = useTexts();
  const form = useZodForm(codeInput, { code: '' });
  return (
    <Form form={form} onSubmit={onCode} submitLabel={t('turnOn')} wide disposable>
      <Text>{t('appLead')}</Text>
      <Stack gap={4} align="center" ta="center">
        <QrCode text={uri} label={t('qrCode')} />
        <Anchor href={uri} hiddenFrom="sm" mb="xs">
          {t('openApp')}
        </Anchor>
        <Text size="xs" c="dimmed">
          {t('appKey')}
        </Text>
        <Code style={{ userSelect: 'all' }}>{secret.replace(/.{4}(?!$)/g, '$& ')}</Code>
      </Stack>
      <TextInput
        label={t('appCode')}
        inputMode="numeric"
        autoComplete="one-time-code"
        data-autofocus
        {...form.getInputProps('code')}
      />
    </Form>
  );
}
