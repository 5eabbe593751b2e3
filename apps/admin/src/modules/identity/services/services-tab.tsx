import { Anchor, Menu, Text } from '@mantine/core';
import { IconPlug } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { AddButton } from '../../../kit/add-button.tsx';
import { ActionMenu, DataTable, Detail } from '../../../kit/data-table.tsx';
import { openDialog } from '../../../kit/dialog.tsx';
import { Section } from '../../../kit/page.tsx';
import { PAGED, useSearchBox } from '../../../kit/paged-list.tsx';
import { Empty } from '../../../kit/states.tsx';
import { useFormat } from '../../../lib/format.ts';
import { useWorkspace } from '../../../lib/session.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc } from '../../../lib/trpc.ts';
import { ApiKeys, RevokeKeyDialog } from './api-keys.tsx';
import { CreateDialog, RevokeDialog, RotateDialog } from './service-dialogs.tsx';
import { useTexts } from './texts.ts';

export function ServicesTab(): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const format = useFormat();
  const search = useSearchBox();
  const workspaceId = useWorkspace().id;
  return (
    <Section
      title={t('services')}
      description={
        <>
          {t('lead')}{' '}
          <Anchor href="/admin/openapi.json" download="postern.json" underline="always">
            {t('openApi')}
          </Anchor>
        </>
      }
      actions={<AddButton dialog={<CreateDialog />}>{t('create')}</AddButton>}
    >
      <DataTable
        label={t('services')}
        query={trpc.services.list.useInfiniteQuery({ workspaceId, search: search.term }, PAGED)}
        search={search}
        empty={<Empty icon={IconPlug} title={t('empty')} description={t('emptyBody')} />}
        rowKey={({ id }) => id}
        columns={[
          { header: common('name'), cell: ({ name }) => <Text fw={500}>{name}</Text> },
          { header: t('level'), cell: ({ level }) => (level ? common(level) : t('none')) },
          {
            header: t('credential'),
            cell: ({ issuedAt, previousExpiresAt }) => (
              <>
                {t('issued', { time: format.dateTime(issuedAt) })}
                {previousExpiresAt && (
                  <Detail>{t('previousUntil', { time: format.dateTime(previousExpiresAt) })}</Detail>
                )}
              </>
            ),
          },
          { header: t('keys'), cell: (service) => <ApiKeys {...service} /> },
        ]}
        rowActions={({ id, name, apiKeys }) => (
          <ActionMenu name={name}>
            <Menu.Item onClick={() => openDialog(<RotateDialog id={id} name={name} />)}>
              {t('rotate')}
            </Menu.Item>
            {apiKeys.map((key) => (
              <Menu.Item
                key={key.id}
                color="red"
                onClick={() => openDialog(<RevokeKeyDialog apiKey={key} />)}
              >
                {t('revokeKey', key)}
              </Menu.Item>
            ))}
            <Menu.Item color="red" onClick={() => openDialog(<RevokeDialog id={id} name={name} />)}>
              {t('revokeService')}
            </Menu.Item>
          </ActionMenu>
        )}
      />
    </Section>
  );
}
