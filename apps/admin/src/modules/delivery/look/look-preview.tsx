import { Group, Image, Loader, Text, UnstyledButton } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { type PreviewLookInput, previewLookInput } from '@postern/contract/look';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Dialog, openDialog } from '../../../kit/dialog.tsx';
import { Loaded } from '../../../kit/states.tsx';
import { CHANGES_NOTHING, trpcClient } from '../../../lib/trpc.ts';
import classes from './look.module.css';
import { useTexts } from './texts.ts';

const PAUSE_MS = 500;

function PageButton({ page, label }: { page: string; label: string }): ReactNode {
  const picture = <Image src={page} alt={label} />;
  const enlarged = (
    <Dialog title={label} size={860}>
      {picture}
    </Dialog>
  );
  return (
    <UnstyledButton className={classes.page} onClick={() => openDialog(enlarged)}>
      {picture}
    </UnstyledButton>
  );
}

/** The server sets a made-up report as it would a real one, whenever the typing pauses. */
export function LookPreview({ children, ...input }: PreviewLookInput & { children: ReactNode }): ReactNode {
  const t = useTexts();
  const [look] = useDebouncedValue(input.look, PAUSE_MS);
  const asked = { ...input, look };
  const query = useQuery({
    queryKey: ['look-preview', asked],
    queryFn: ({ signal }) => trpcClient.look.preview.mutate(asked, { ...CHANGES_NOTHING, signal }),
    enabled: previewLookInput.safeParse(asked).success,
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: false,
    gcTime: 0,
  });
  const isBehind = query.isFetching || look !== input.look;
  return (
    <section className={classes.preview} aria-label={t('preview')} aria-busy={isBehind}>
      <Group gap="xs" justify="space-between">
        {children}
      </Group>
      <Group gap="xs">
        <Text size="xs" c="dimmed">
          {t('previewHint')}
        </Text>
        {isBehind && <Loader size={12} />}
      </Group>
      <Loaded query={query}>
        {({ pages }) => (
          <div className={classes.pages}>
            {pages
              .map((page, at) => ({ page, label: t('page', { number: at + 1 }) }))
              .map((props) => (
                <PageButton key={props.label} {...props} />
              ))}
          </div>
        )}
      </Loaded>
    </section>
  );
}
