import { Button } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { downloadFile } from '../lib/files.ts';
import { toastError } from './toast.ts';

interface DownloadButtonProps {
  url: string;
  fileName: string;
  children: string;
}

export function DownloadButton({ url, fileName, children }: DownloadButtonProps): ReactNode {
  const download = useMutation({ mutationFn: () => downloadFile(url, fileName), onError: toastError });
  return (
    <Button
      variant="default"
      leftSection={<IconDownload size={15} />}
      loading={download.isPending}
      onClick={() => download.mutate()}
    >
      {children}
    </Button>
  );
}
