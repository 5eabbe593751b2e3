import { Menu } from '@mantine/core';
import type { ReactNode } from 'react';
import { toastError } from '../../kit/toast.ts';
import { downloadFile } from '../../lib/files.ts';
import { useTexts } from './texts.ts';

export function ExportItem({ url, name }: { url: string; name: string }): ReactNode {
  const t = useTexts();
  return (
    <Menu.Item onClick={() => downloadFile(url, `${name}.json`).catch(toastError)}>{t('export')}</Menu.Item>
  );
}
