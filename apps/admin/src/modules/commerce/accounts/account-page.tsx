import { Anchor, Box, Group, Stack, Tabs, Text } from '@mantine/core';
import { useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { TextLink } from '../../../kit/links.tsx';
import { Notice } from '../../../kit/notice.tsx';
import { PageHeader } from '../../../kit/page.tsx';
import { Loaded, NotFound } from '../../../kit/states.tsx';
import { useFormat } from '../../../lib/format.ts';
import { trpc } from '../../../lib/trpc.ts';
import { type AccountProps, AccountStatus } from './account.tsx';
import { AccountActions } from './account-actions.tsx';
import { ActivityTab } from './activity-tab.tsx';
import { Blocks } from './blocks.tsx';
import { Offers } from './offers.tsx';
import { SignInsTab } from './sign-ins-tab.tsx';
import { StatementTab } from './statement-tab.tsx';
import { useTexts } from './texts.ts';
import { TiedEngagements } from './tied-engagements.tsx';

const PORTAL_PATH = '/portal/customer';

function Facts({ account }: AccountProps): ReactNode {
  const t = useTexts();
  const format = useFormat();
  const facts = {
    balance: format.number(account.balance),
    totalGranted: format.number(account.totalGranted),
    uid: <span style={{ userSelect: 'all' }}>{account.uid}</span>,
    lastSignIn: account.lastSignInAt ? format.dateTime(account.lastSignInAt) : t('never'),
    signsInAt: (
      <Anchor href={PORTAL_PATH} target="_blank" inherit>
        {location.host + PORTAL_PATH}
      </Anchor>
    ),
  };
  return (
    <Group component="dl" m={0} gap={40} style={{ rowGap: 12 }} align="flex-start">
      {(['balance', 'totalGranted', 'uid', 'lastSignIn', 'signsInAt'] as const).map((key) => (
        <Box key={key}>
          <Text component="dt" size="xs" c="dimmed">
            {t(key)}
          </Text>
          <Text component="dd" m={0} fw={key === 'balance' ? 700 : 500}>
            {facts[key]}
          </Text>
        </Box>
      ))}
    </Group>
  );
}

function AccountView({ account }: AccountProps): ReactNode {
  const t = useTexts();
  const { workspaceId } = account;
  const panels = [
    ['statement', StatementTab],
    ['documents', ForSale],
    ['activity', ActivityTab],
    ['signIns', SignInsTab],
  ] as const;
  return (
    <>
      <PageHeader
        title={account.name}
        description={account.email}
        badge={<AccountStatus {...account} />}
        actions={<AccountActions account={account} />}
        parents={[
          <TextLink
            key="all"
            c="dimmed"
            to="/w/$workspaceId/accounts"
            params={{ workspaceId }}
            activeOptions={{ exact: true }}
          >
            {t('customers')}
          </TextLink>,
        ]}
      />
      <Stack gap="lg">
        <Facts account={account} />
        {!account.hasPassword && account.status === 'active' && (
          <Notice tone="warning">{t('noPassword')}</Notice>
        )}
        <Blocks uid={account.uid} />
        <Tabs defaultValue="statement" keepMounted={false} styles={{ tab: { paddingInline: 6 } }}>
          <Tabs.List mb="lg">
            {panels.map(([key]) => (
              <Tabs.Tab key={key} value={key}>
                {t(key)}
              </Tabs.Tab>
            ))}
          </Tabs.List>
          {panels.map(([key, Panel]) => (
            <Tabs.Panel key={key} value={key}>
              <Panel account={account} />
            </Tabs.Panel>
          ))}
        </Tabs>
      </Stack>
    </>
  );
}

function ForSale({ account }: AccountProps): ReactNode {
  return (
    <>
      <Offers account={account} />
      <TiedEngagements account={account} />
    </>
  );
}

export function AccountPage(): ReactNode {
  const { workspaceId, uid } = useParams({ from: '/_app/w/$workspaceId/accounts/$uid' });
  return (
    <Loaded query={trpc.accounts.get.useQuery({ uid })}>
      {(account) => (account.workspaceId === workspaceId ? <AccountView account={account} /> : <NotFound />)}
    </Loaded>
  );
}
