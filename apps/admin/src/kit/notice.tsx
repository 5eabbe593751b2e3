import { Alert } from '@mantine/core';
import { IconAlertTriangle, IconInfoCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';

const LOOKS = {
  info: { background: 'brand.0', text: 'brand.9', icon: <IconInfoCircle size={18} /> },
  warning: { background: '#fef7e6', text: '#6b3f03', icon: <IconAlertTriangle size={18} /> },
  bad: { background: 'red.0', text: 'red.9', icon: <IconAlertTriangle size={18} /> },
} as const;

/** A boxed sentence, in a page or a dialog. */
export function Notice({
  tone = 'info',
  children,
}: {
  tone?: keyof typeof LOOKS;
  children: ReactNode;
}): ReactNode {
  const { background, text, icon } = LOOKS[tone];
  return (
    <Alert
      role={tone === 'bad' ? 'alert' : 'note'}
      icon={icon}
      bg={background}
      c={text}
      px="sm"
      py={10}
      styles={{ icon: { marginInlineEnd: 8 }, message: { color: 'inherit', overflowWrap: 'anywhere' } }}
    >
      {children}
    </Alert>
  );
}
