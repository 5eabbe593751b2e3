import { Box, Button, Group, Menu, Paper, Stack, Text } from '@mantine/core';
import { type Icon, IconDeviceMobile, IconFingerprint, IconLifebuoy } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { ActionMenu, Detail } from '../../../kit/data-table.tsx';
import { openDialog } from '../../../kit/dialog.tsx';
import { Section } from '../../../kit/page.tsx';
import { Loaded } from '../../../kit/states.tsx';
import { Status } from '../../../kit/status.tsx';
import { useFormat } from '../../../lib/format.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { type Outputs, trpc } from '../../../lib/trpc.ts';
import { beginApp, PasskeyDialog, RemoveDialog, RenewDialog } from './factor-dialogs.tsx';
import { useHasPasskeys } from './passkeys.ts';
import { useTexts } from './texts.ts';

const FEW_CODES = 3;

interface RowProps {
  icon: Icon;
  name: string;
  detail: ReactNode;
  /** Its menu. */
  children: ReactNode;
}

function Row({ icon: RowIcon, name, detail, children }: RowProps): ReactNode {
  return (
    <Group component="li" wrap="nowrap" gap="sm">
      <RowIcon size={20} stroke={1.6} aria-hidden />
      <Box flex={1} miw={0} style={{ overflowWrap: 'anywhere' }}>
        <Text fw={500}>{name}</Text>
        <Detail>{detail}</Detail>
      </Box>
      <ActionMenu name={name}>{children}</ActionMenu>
    </Group>
  );
}

function Factors({
  passkeys,
  authenticator,
  recoveryCodesLeft,
  isRequired,
}: Outputs['factors']['list']): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const format = useFormat();
  const isLast = passkeys.length + Number(Boolean(authenticator)) === 1;
  const added = (instant: string): string => t('added', { day: format.date(instant) });
  const left = t('codesLeft', { count: recoveryCodesLeft });
  const remove = (name: string, passkeyId?: string): ReactNode => (
    <Menu.Item
      color="red.8"
      disabled={isLast && isRequired}
      onClick={() => openDialog(<RemoveDialog name={name} passkeyId={passkeyId} isLast={isLast} />)}
    >
      {isLast && isRequired ? t('addAnotherFirst') : common('remove')}
    </Menu.Item>
  );
  return (
    <Paper withBorder p="sm">
      <Stack component="ul" gap="sm" m={0} p={0}>
        {passkeys.map(({ id, name, createdAt, lastUsedAt }) => (
          <Row
            key={id}
            icon={IconFingerprint}
            name={name}
            detail={[
              t('passkey'),
              lastUsedAt ? t('lastUsed', { day: format.date(lastUsedAt) }) : added(createdAt),
            ].join(' · ')}
          >
            {remove(name, id)}
          </Row>
        ))}
        {authenticator && (
          <Row icon={IconDeviceMobile} name={t('app')} detail={added(authenticator.createdAt)}>
            <Menu.Item onClick={beginApp}>{t('replaceApp')}</Menu.Item>
            {remove(t('app'))}
          </Row>
        )}
        <Row
          icon={IconLifebuoy}
          name={t('codes')}
          detail={recoveryCodesLeft > FEW_CODES ? left : <Status tone="warning">{left}</Status>}
        >
          <Menu.Item onClick={() => openDialog(<RenewDialog />)}>{t('renewCodes')}</Menu.Item>
        </Row>
      </Stack>
    </Paper>
  );
}

export function FactorsSection(): ReactNode {
  const t = useTexts();
  const query = trpc.factors.list.useQuery();
  const host = trpc.factors.status.useQuery().data?.passkeyHost;
  const hasPasskeys = useHasPasskeys();
  const isOn = Boolean(query.data?.authenticator || query.data?.passkeys.length);
  return (
    <Section title={t('title')} description={t(isOn ? 'leadOn' : 'leadOff')}>
      <Loaded query={query}>
        {(factors) => (
          <>
            {isOn && <Factors {...factors} />}
            <Group gap="xs">
              {hasPasskeys && (
                <Button variant="default" onClick={() => openDialog(<PasskeyDialog />)}>
                  {t('addPasskey')}
                </Button>
              )}
              {!factors.authenticator && (
                <Button variant="default" onClick={beginApp}>
                  {t('addApp')}
                </Button>
              )}
            </Group>
            {!hasPasskeys && host !== undefined && (
              <Detail>{host ? t('passkeysAt', { host }) : t('passkeysNeedHttps')}</Detail>
            )}
          </>
        )}
      </Loaded>
    </Section>
  );
}
