import { Button, FileButton, Group, Image, Paper, Text } from '@mantine/core';
import { type ReactNode, useRef, useState } from 'react';
import { openDialog } from '../../../kit/dialog.tsx';
import { ConfirmDialog } from '../../../kit/form-dialog.tsx';
import { Notice } from '../../../kit/notice.tsx';
import { Section } from '../../../kit/page.tsx';
import { Loaded } from '../../../kit/states.tsx';
import { toastError } from '../../../kit/toast.ts';
import { useWorkspace } from '../../../lib/session.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';

/** The logo's box on the letterhead, at 300 dots an inch. */
const BOX = { width: 625, height: 167 };

/** Whatever the browser can draw becomes a plain PNG, with no script or metadata left in it. */
async function toPngBase64(file: File): Promise<string> {
  const image = Object.assign(new window.Image(), { src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(BOX.width / image.width, BOX.height / image.height);
  const [width = 1, height = 1] = [image.width, image.height].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The browser gave no canvas.');
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  return canvas.toDataURL('image/png').replace(/^.*,/, '');
}

function RemoveLogoDialog({ workspaceId }: { workspaceId: string }): ReactNode {
  const t = useTexts();
  const { mutateAsync } = trpc.reports.setLogo.useMutation();
  return (
    <ConfirmDialog
      title={t('removeLogoTitle')}
      description={t('removeLogoBody')}
      confirmLabel={t('removeLogo')}
      danger
      onConfirm={() => mutateAsync({ workspaceId, base64: null })}
    />
  );
}

export function LogoTab(): ReactNode {
  const t = useTexts();
  const { id: workspaceId } = useWorkspace();
  const query = trpc.reports.logo.useQuery({ workspaceId });
  const { mutate, isPending } = trpc.reports.setLogo.useMutation({ onError: toastError });
  const [isUnreadable, setUnreadable] = useState(false);
  const resetPicker = useRef<() => void>(null);

  async function choose(file: File | null): Promise<void> {
    if (!file) return;
    const base64 = await toPngBase64(file).catch(() => undefined);
    resetPicker.current?.();
    setUnreadable(!base64);
    if (base64) mutate({ workspaceId, base64 });
  }

  return (
    <Section title={t('logo')} description={t('logoLead')}>
      <Loaded query={query}>
        {({ logo }) => (
          <>
            <Paper withBorder p="lg" maw={360}>
              {logo ? (
                <Image src={logo} alt={t('logo')} h={64} fit="contain" />
              ) : (
                <Text c="dimmed">{t('noLogo')}</Text>
              )}
            </Paper>
            {isUnreadable && <Notice tone="bad">{t('logoUnreadable')}</Notice>}
            <Group gap="xs">
              <FileButton accept="image/*" onChange={choose} resetRef={resetPicker}>
                {(props) => (
                  <Button {...props} loading={isPending}>
                    {t(logo ? 'replaceLogo' : 'chooseLogo')}
                  </Button>
                )}
              </FileButton>
              {logo && (
                <Button
                  variant="default"
                  onClick={() => openDialog(<RemoveLogoDialog workspaceId={workspaceId} />)}
                >
                  {t('removeLogo')}
                </Button>
              )}
            </Group>
          </>
        )}
      </Loaded>
    </Section>
  );
}
