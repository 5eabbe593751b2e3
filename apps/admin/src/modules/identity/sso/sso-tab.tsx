import { Button, Code, Group, Paper, Text, TextInput } from '@mantine/core';
import { type SsoSettings, ssoDomainRef } from '@postern/contract/sso';
import type { ReactNode } from 'react';
import { AddButton } from '../../../kit/add-button.tsx';
import { Detail } from '../../../kit/data-table.tsx';
import { openDialog } from '../../../kit/dialog.tsx';
import { useZodForm } from '../../../kit/form.tsx';
import { ConfirmDialog, FormDialog } from '../../../kit/form-dialog.tsx';
import { Notice } from '../../../kit/notice.tsx';
import { Section } from '../../../kit/page.tsx';
import { Loaded } from '../../../kit/states.tsx';
import { errorData } from '../../../lib/errors.ts';
import { trpc, trpcClient } from '../../../lib/trpc.ts';
import { whenProven } from '../factors/when-proven.tsx';
import { SsoSignIn } from './sso-sign-in.tsx';
import { useTexts } from './texts.ts';

function RequireDialog(): ReactNode {
  const t = useTexts();
  const form = useZodForm(ssoDomainRef, { domain: '' });
  const save = trpc.sso.require.useMutation();
  return (
    <FormDialog
      title={t('requireTitle')}
      description={t('requireBody')}
      submitLabel={t('require')}
      form={form}
      disposable
      onSubmit={save.mutateAsync}
    >
      <TextInput
        data-autofocus
        label={t('domain')}
        description={t('domainHint')}
        placeholder="example.com"
        autoCapitalize="none"
        {...form.getInputProps('domain')}
      />
      {errorData(save.error)?.reason === 'sso_try_first' && <SsoSignIn />}
    </FormDialog>
  );
}

function StopDialog({ domain }: { domain: string }): ReactNode {
  const t = useTexts();
  return (
    <ConfirmDialog
      title={t('stopTitle', { domain })}
      description={t('stopBody')}
      confirmLabel={t('stop')}
      danger
      onConfirm={() => whenProven(() => trpcClient.sso.stopRequiring.mutate({ domain }))}
    />
  );
}

function Settings({ issuer, redirectUri, required }: SsoSettings): ReactNode {
  const t = useTexts();
  return (
    <>
      <Section title={t('provider')} description={t(issuer ? 'providerLead' : 'offLead')}>
        {issuer && (
          <Text style={{ overflowWrap: 'anywhere' }}>
            {t('issuer')} <Code>{issuer}</Code>
          </Text>
        )}
        <Text style={{ overflowWrap: 'anywhere' }}>
          {t('redirectUri')} <Code>{redirectUri}</Code>
        </Text>
      </Section>
      {(issuer || required.length > 0) && (
        <Section
          title={t('required')}
          description={t('requiredLead')}
          actions={issuer && <AddButton dialog={<RequireDialog />}>{t('addDomain')}</AddButton>}
        >
          {!issuer && <Notice tone="bad">{t('requiredButOff')}</Notice>}
          {required.length === 0 && <Text>{t('noDomains')}</Text>}
          {required.map(({ domain, users, linked }) => (
            <Paper key={domain} withBorder p="sm">
              <Group justify="space-between">
                <div>
                  <Text fw={500}>{domain}</Text>
                  <Detail>{t('linked', { users, linked })}</Detail>
                </div>
                <Button
                  size="xs"
                  variant="default"
                  onClick={() => openDialog(<StopDialog domain={domain} />)}
                >
                  {t('stop')}
                </Button>
              </Group>
            </Paper>
          ))}
        </Section>
      )}
    </>
  );
}

export function SsoTab(): ReactNode {
  return <Loaded query={trpc.sso.settings.useQuery()}>{(settings) => <Settings {...settings} />}</Loaded>;
}
