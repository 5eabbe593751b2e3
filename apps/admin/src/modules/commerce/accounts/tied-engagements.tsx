import { Button, CloseButton, Radio, Stack } from '@mantine/core';
import { useForm } from '@mantine/form';
import { IconBriefcase } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { DataTable } from '../../../kit/data-table.tsx';
import { openDialog } from '../../../kit/dialog.tsx';
import { FormDialog } from '../../../kit/form-dialog.tsx';
import { Notice } from '../../../kit/notice.tsx';
import { Section } from '../../../kit/page.tsx';
import { PAGED, PagedList, useSearchBox } from '../../../kit/paged-list.tsx';
import { Empty } from '../../../kit/states.tsx';
import { toastError } from '../../../kit/toast.ts';
import { useWholeList } from '../../../kit/whole-list.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc } from '../../../lib/trpc.ts';
import { type AccountProps, useMayChange } from './account.tsx';
import { useShopTexts } from './shop-texts.ts';

const CHOICES_PER_PAGE = 6;

function TieDialog({ account: { uid, name, workspaceId, engagements } }: AccountProps): ReactNode {
  const t = useShopTexts();
  const search = useSearchBox();
  const form = useForm({ initialValues: { engagementId: '', company: '' } });
  const tie = trpc.accounts.tieEngagement.useMutation();
  const { engagementId, company } = form.values;
  return (
    <FormDialog
      title={t('tie')}
      submitLabel={t('tie')}
      form={form}
      disabled={!engagementId}
      onSubmit={() => tie.mutateAsync({ uid, engagementId })}
    >
      <PagedList
        label={t('engagements')}
        query={trpc.engagements.list.useInfiniteQuery(
          { workspaceId, search: search.term, limit: CHOICES_PER_PAGE },
          PAGED,
        )}
        search={search}
        empty={<Empty icon={IconBriefcase} title={t('nothingFound')} />}
      >
        {(items) => (
          <Stack role="radiogroup" aria-label={t('engagements')} p="sm" gap="sm">
            {items.map(({ id, title, companyName }) => (
              <Radio
                key={id}
                name="engagement"
                label={title}
                description={companyName}
                disabled={engagements.some((tied) => tied.id === id)}
                checked={id === engagementId}
                onChange={() => form.setValues({ engagementId: id, company: companyName })}
              />
            ))}
          </Stack>
        )}
      </PagedList>
      {engagementId && <Notice tone="warning">{t('tieWarning', { name, company })}</Notice>}
    </FormDialog>
  );
}

export function TiedEngagements({ account }: AccountProps): ReactNode {
  const t = useShopTexts();
  const common = useCommonTexts();
  const mayChange = useMayChange(account);
  const untie = trpc.accounts.untieEngagement.useMutation({ onError: toastError });
  const list = useWholeList(account.engagements, ({ title, companyName }) => [title, companyName]);
  const add = (
    <Button variant="default" onClick={() => openDialog(<TieDialog account={account} />)}>
      {t('tie')}
    </Button>
  );
  return (
    <Section title={t('engagements')} description={t('engagementsBody')} actions={mayChange && add}>
      <DataTable
        label={t('engagements')}
        {...list}
        empty={<Empty icon={IconBriefcase} title={t('noEngagements')} />}
        rowKey={({ id }) => id}
        columns={[
          { header: common('engagement'), cell: ({ title }) => title },
          { header: common('company'), phone: 'bare', cell: ({ companyName }) => companyName },
        ]}
        rowActions={({ id, title }) =>
          mayChange && (
            <CloseButton
              aria-label={t('untie', { title })}
              onClick={() => untie.mutate({ uid: account.uid, engagementId: id })}
            />
          )
        }
      />
    </Section>
  );
}
