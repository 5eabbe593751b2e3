import { Combobox, Group, Text, TextInput, useCombobox } from '@mantine/core';
import { MAX_NAME_LENGTH } from '@postern/contract/limits';
import { IconSearch } from '@tabler/icons-react';
import { skipToken } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { type ReactNode, useEffect } from 'react';
import { Dialog, useCloseDialog } from '../kit/dialog.tsx';
import { type SearchBox, useSearchBox } from '../kit/paged-list.tsx';
import { useNavigation } from '../lib/navigation.ts';
import { useSession } from '../lib/session.ts';
import { useCommonTexts } from '../lib/texts.ts';
import { trpc } from '../lib/trpc.ts';
import { useTexts } from './texts.ts';

interface Place {
  to: string;
  label: string;
  hint: string;
  /** What else it is found by. */
  keywords?: string;
}

function usePlaces(search: SearchBox): Place[] {
  const t = useTexts();
  const common = useCommonTexts();
  const { me, workspace } = useSession();
  const pages = [...useNavigation('sidebar', workspace?.level), ...useNavigation('manage', workspace?.level)];
  const engagements = trpc.engagements.list.useQuery(
    workspace ? { workspaceId: workspace.id, search: search.term, limit: 6 } : skipToken,
  );
  const candidates = trpc.candidates.search.useQuery(
    workspace && search.term ? { workspaceId: workspace.id, search: search.term, limit: 8 } : skipToken,
  );
  const places: Place[] = [
    ...(engagements.data?.items ?? []).map(({ id, title, companyName }) => ({
      to: `/w/${workspace?.id}/engagements/${id}`,
      label: title,
      hint: companyName,
    })),
    ...(candidates.data?.items ?? []).map(({ id, name, email, position, department, engagement }) => ({
      to: `/w/${workspace?.id}/candidates/${id}`,
      label: name,
      hint: [position, department, engagement.title].filter(Boolean).join(' · '),
      keywords: email ?? '',
    })),
    ...(workspace
      ? pages.map(({ to, label }) => ({
          to: to.replace('$workspaceId', workspace.id),
          label,
          hint: t('page'),
        }))
      : []),
    { to: '/account', label: t('account'), hint: t('page') },
    ...me.workspaces
      .filter(({ id }) => id !== workspace?.id)
      .map(({ id, name }) => ({ to: `/w/${id}`, label: name, hint: common('workspace') })),
  ];
  const typed = search.typed.trim().toLowerCase();
  return places.filter(({ label, hint, keywords = '' }) =>
    `${label} ${hint} ${keywords}`.toLowerCase().includes(typed),
  );
}

export function JumpDialog(): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const navigate = useNavigate();
  const close = useCloseDialog();
  const search = useSearchBox();
  const places = usePlaces(search);
  const combobox = useCombobox({ opened: true });
  const { selectFirstOption } = combobox;
  const shown = places.map(({ to }) => to).join();

  useEffect(() => {
    // The dialog's content mounts a moment after this component.
    const timer = setTimeout(() => shown && selectFirstOption());
    return () => clearTimeout(timer);
  }, [shown, selectFirstOption]);

  return (
    <Dialog title={t('jump')} size={560}>
      <Combobox store={combobox} onOptionSubmit={(to) => navigate({ to }).then(close)}>
        <Combobox.EventsTarget withExpandedAttribute>
          <TextInput
            data-autofocus
            aria-label={t('jump')}
            placeholder={t('jumpPlaceholder')}
            maxLength={MAX_NAME_LENGTH}
            leftSection={<IconSearch size={15} />}
            value={search.typed}
            onChange={(event) => search.setTyped(event.currentTarget.value)}
            onKeyDown={(event) => event.key === 'Escape' && close()}
          />
        </Combobox.EventsTarget>
        <Combobox.Options aria-label={t('jump')}>
          {places.map(({ to, label, hint }) => (
            <Combobox.Option key={to} value={to} px="sm" py={8}>
              <Group justify="space-between" wrap="nowrap">
                <Text truncate>{label}</Text>
                <Text size="xs" opacity={0.85} truncate>
                  {hint}
                </Text>
              </Group>
            </Combobox.Option>
          ))}
        </Combobox.Options>
        {places.length === 0 && (
          <Text c="dimmed" ta="center">
            {common('noMatches', { term: search.typed })}
          </Text>
        )}
      </Combobox>
    </Dialog>
  );
}
