import { Switch } from '@mantine/core';
import type { ReactNode } from 'react';
import { Section } from '../../../kit/page.tsx';
import { Loaded } from '../../../kit/states.tsx';
import { toast, toastError } from '../../../kit/toast.ts';
import { useWorkspace } from '../../../lib/session.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';

export function RuleTab(): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const workspaceId = useWorkspace().id;
  const set = trpc.approvals.setRule.useMutation({
    onSuccess: () => toast(common('saved')),
    onError: toastError,
  });
  return (
    <Section title={t('ruleTitle')} description={t('ruleLead')}>
      <Loaded query={trpc.approvals.rule.useQuery({ workspaceId })}>
        {({ isRequired }) => (
          <Switch
            maw="44rem"
            label={t('rule')}
            description={`${t('ruleAlone')} ${t('ruleHint')}`}
            checked={set.isPending ? set.variables.isRequired : isRequired}
            onChange={(event) => set.mutate({ workspaceId, isRequired: event.currentTarget.checked })}
          />
        )}
      </Loaded>
    </Section>
  );
}
