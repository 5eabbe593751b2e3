import { NativeSelect, Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import { type Colleague, returnReportInput } from '@postern/contract/approvals';
import type { RecipientRef } from '@postern/contract/links';
import type { ReactNode } from 'react';
import { useZodForm } from '../../../kit/form.tsx';
import { ConfirmDialog, FormDialog } from '../../../kit/form-dialog.tsx';
import { Notice } from '../../../kit/notice.tsx';
import { Loaded, type QueryLike } from '../../../kit/states.tsx';
import { toast, toastLasting } from '../../../kit/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';

/** One version of one recipient's report. */
export interface Version extends RecipientRef {
  fingerprint: string;
}

interface Props {
  version: Version;
  name: string;
}

interface PickProps {
  title: string;
  description: string;
  colleagues: QueryLike<Colleague[]>;
  preferredId?: string;
  ask: (reviewerId: string) => Promise<unknown>;
}

function PickColleagueDialog({ colleagues, preferredId, ask, ...heading }: PickProps): ReactNode {
  const t = useTexts();
  const form = useForm({ initialValues: { reviewerId: preferredId } });
  const chosen = colleagues.data?.find(({ id }) => id === form.values.reviewerId) ?? colleagues.data?.[0];
  return (
    <FormDialog
      {...heading}
      form={form}
      submitLabel={t('ask')}
      disposable
      disabled={!chosen}
      onSubmit={async () => chosen && ask(chosen.id)}
    >
      <Loaded query={colleagues}>
        {(people) =>
          chosen ? (
            <NativeSelect
              label={t('colleague')}
              data={people.map(({ id, name }) => ({ value: id, label: name }))}
              {...form.getInputProps('reviewerId')}
              value={chosen.id}
            />
          ) : (
            <Notice tone="warning">{t('nobody')}</Notice>
          )
        }
      </Loaded>
    </FormDialog>
  );
}

export function AskDialog({ version, name, preferredId }: Props & { preferredId?: string }): ReactNode {
  const t = useTexts();
  const { audience, targetId } = version;
  const { mutateAsync } = trpc.approvals.request.useMutation();
  return (
    <PickColleagueDialog
      title={t('askTitle', { name })}
      description={t('askBody')}
      colleagues={trpc.approvals.reviewers.useQuery({ audience, targetId }, { gcTime: 0 })}
      preferredId={preferredId}
      ask={(reviewerId) => mutateAsync({ ...version, reviewerId })}
    />
  );
}

export function AskAllDialog({ engagementId }: { engagementId: string }): ReactNode {
  const t = useTexts();
  const { mutateAsync } = trpc.approvals.requestAll.useMutation({
    onSuccess({ count, skippedCount }) {
      if (count > 0) toast(t('asked', { count }));
      if (skippedCount > 0) toastLasting(t('skipped', { count: skippedCount }), t('skippedBody'));
    },
  });
  return (
    <PickColleagueDialog
      title={t('askAll')}
      description={t('askAllBody')}
      colleagues={trpc.approvals.colleagues.useQuery({ engagementId }, { gcTime: 0 })}
      ask={(reviewerId) => mutateAsync({ engagementId, reviewerId })}
    />
  );
}

export function ApproveDialog({ version, name }: Props): ReactNode {
  const t = useTexts();
  const { mutateAsync } = trpc.approvals.approve.useMutation();
  return (
    <ConfirmDialog
      title={t('approveTitle', { name })}
      description={t('approveBody')}
      confirmLabel={t('approve')}
      onConfirm={() => mutateAsync(version)}
    />
  );
}

export function ReturnDialog({ version, name }: Props): ReactNode {
  const t = useTexts();
  const form = useZodForm(returnReportInput, { ...version, comment: '' });
  const { mutateAsync } = trpc.approvals.return.useMutation();
  return (
    <FormDialog
      title={t('returnTitle', { name })}
      form={form}
      submitLabel={t('return')}
      onSubmit={mutateAsync}
    >
      <Textarea
        data-autofocus
        label={t('comment')}
        description={t('commentHint')}
        autosize
        minRows={4}
        {...form.getInputProps('comment')}
      />
    </FormDialog>
  );
}
